def test_a_legal_design_is_priced_and_its_ledger_adds_up(hullbox, write, cruiser):
    result = hullbox("check", write("a.yaml", cruiser), "--json")
    (design,) = result.json["designs"]
    assert (result.status, result.rules) == (0, [])
    assert design["mass"] == {"used": 60, "limit": 60}
    assert design["cost"] == sum(line["cost"] for line in design["ledger"]) == 202
