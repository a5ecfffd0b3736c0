"""A design and its rules files in; its ledger, findings, tracks and chart out."""
