# What players write at the top of a column, besides a key's own name and label. Capitals,
# punctuation, plurals and the order of words do not matter. If several columns give one thing,
# the heading that comes first here wins. A key that a game lacks is passed over.
keys:
  name: [class name, design name, design, ship class, class, klasse, ship name, ship, vessel, model, schiff, nom, classe]
  type: [ship type, classification, class type, role, hull type, class, ship class, klasse, category, kind, typ]
  faction: [race, species, navy, nation, nationality, empire, fleet, fraktion]
  edition: [rule set, ruleset]
  rules: [house rules]
  notes: [comments, remarks, notizen, bemerkungen]
  background: [description, history, story, fluff, lore]
  loadout: [carries, carried, load, ordnance, ammunition, ammo, air group]
  mass: [tmf, total mass factor, mass factor, total mass, ship mass, size, hull size, tonnage, tons, masse]
  hull: [hull boxes, hull points, hull pts, hull integrity, integrity, hull strength, structure, hits, hit points,
    hp, dp, damage points, damage, boxes, biomass, hull size, size, hull grade, hull type, rumpf, coque]
  hull_rows: [rows, damage rows]
  armour: [armour boxes, armour points, armour value, arm, armr, av, carapace, shell, panzerung, blindage]
  thrust: [md, main drive, thrust rating, drive, drive rating, thr, engines, speed, move, schub, poussée]
  engines: [engine rating, eng, thrust, speed, move, drive]
  engine: [engine size, turncranks]
  ftl: [jump, jump drive, ftl capable, hyperdrive, sprungantrieb, überlicht]
  streamlining: [streamlined, atmospheric]
  civilian: [merchant]
  shields: [shield rating, shd, sh]
  tech: [tech level, tl]
  curve: [power, power table]
  defence: [def, defence rating]
  evasion: [eva, evade]
  size: [class size, hull size]
  bunker: [coal, coal bunker, bunker size]
  propulsion: [drive, power, engine type]
  material: [hull material, construction]

# The parts of a key, such as a shield's sides. These need not name the key.
sides:
  front: [f, fore, forward, fwd, bow]
  left: [l, p, port, side]
  right: [r, s, starboard, stbd, side]
  rear: [a, aft, stern, back]
  port: [p, left, side]
  starboard: [s, stbd, right, side]
  aft: [a, rear, stern, back]

price: [npv, total cost, total points, points, pts, cost, price, pv, point value, points cost, value, combat rating,
  cr, crat, sp, ship points, punkte, kosten, coût, total]

# Columns that list systems. They may be numbered, as in "Weapon 2".
lists: [systems, weapons, armament, guns, weaponry, equipment, fittings, defences, defensive systems, other systems, other,
  misc, extras, specials, special equipment, weapons and systems, electronics, batteries, weapon name, primary weapons,
  secondary weapons, main weapons, primary, secondary, systeme, waffen, bewaffnung, armes, armement]

# Columns that say more about the system to their left.
details:
  arcs: [arcs, fire arcs, firing arcs, facing, banks, mounts]
  count: [qty, quantity, count, number, "no"]
  range: [range, rng]
  rof: [rof, rate of fire]
  acc: [acc, accuracy, to hit]
  imp: [imp, impact]
  dmg: [dmg, damage]
  traits: [traits, abilities]

# Words that a heading means the same without.
fillers: ["no", number, num, of, qty, count, total, rating, level, lvl, vs, the]

# Short forms, tried in a phrase that is not understood without them. Games name their arcs
# differently, so some have two.
spellings:
  {fwd: [fore, F], stbd: [starboard, S], port: [port, P], p: port, s: starboard, fl: FP, fr: FS, al: AP, ar: AS, rl: AP,
  rr: AS, rp: AP, rs: AS, hvy: heavy, med: medium, lt: light, scr: screen, scatter: scattergun, int: interceptor,
  torp: torpedo, schirme: screen, écrans: screen, feuerleitung: fire control}
