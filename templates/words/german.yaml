# Translated by a language model, and not yet checked by a German-speaking player.
# Its keys are also the list of all that Hullbox prints, from which `hullbox new words` starts.
kind: words
name: German
phrases:
  Weapons: Waffen
  Range: Reichweite
  Measured: Messung
  "Beyond half range, {losses}.": "Jenseits halber Reichweite: {losses}."
  by the to-hit roll: nach Trefferwurf
  "{name} chart": "Tabelle: {name}"
  Shield points: Schildpunkte
  Shields: Schilde
  "Up to {n} ships of {die} size or less may add laser or kinetic steps into one attack.": "Bis zu {n} Schiffe bis Größe {die} dürfen Laser- oder Kinetikstufen zu einem Angriff addieren."
  "Push it for {n} more attack steps, shield or thrust; until its next turn, hits go straight to the last effect.": "Überlasten bringt {n} mehr Angriffsstufen, Schild oder Schub; bis zum nächsten eigenen Zug lösen Treffer sofort den letzten Effekt aus."
  "Both sides roll; the difference is chart rolls.": "Beide Seiten würfeln; die Differenz ist die Zahl der Tabellenwürfe."
  Location chart: Trefferzonen
  a bold box is the last effect: "fettes Kästchen: letzter Effekt"
  "{n} of {total} slots": "{n} von {total} Plätzen"
  Destroyed once every system has been hit.: "Zerstört, sobald jedes System getroffen wurde."
  An effect on the whole ship waits for the last copy.: Ein Effekt auf das ganze Schiff tritt erst beim letzten Exemplar ein.
  Vector: Vektor
  "Chose {effect}": "Gewählt: {effect}"
  radius: Radius
  "One roll: each point over the defence is a chart roll.": "Ein Wurf: Jeder Punkt über der Abwehr ist ein Tabellenwurf."
  Steps: Stufen
  Reactor: Reaktor
  Defence: Abwehr
  Swarm: Schwarm
  "vs {family}": "gg. {family}"
  Add shield points to defence steps each round.: Jede Runde Schildpunkte zu den Abwehrstufen addieren.
  "with a radius of {n}": "mit Radius {n}"
  It is weaker beyond half range.: Jenseits halber Reichweite schwächer.
  "Under margin or step dice, the whole roll is one hit.": Bei Differenz- oder Stufenwürfeln ist der ganze Wurf ein Treffer.
  "less {n}": "minus {n}"
  "plus {n}": "plus {n}"
  "A hit does {damage}": "Ein Treffer verursacht {damage}"
  "then leaps to each ship within {n} of the target in turn": "springt dann nacheinander auf jedes Schiff im Umkreis {n} um das Ziel über"
  "Each hit’s damage": Schaden je Treffer
  "to each hit’s damage": auf den Schaden jedes Treffers
  The roll that counts and is then rolled again: "Wurf, der zählt und dann nachgewürfelt wird"
  "A leap’s damage": Schaden je Übersprung
  "to a leap’s damage": auf den Schaden eines Übersprungs
  A hit that does nothing gains nothing.: Ein wirkungsloser Treffer erhält keinen Zuschlag.
  "for {damage} each time": "Schaden jeweils: {damage}"
  "A leap does {damage}.": "Ein Übersprung verursacht {damage}."
  roll for the flaw at each threshold: an jeder Schwelle für den Mangel würfeln
  Group: Gruppe
  Losses: Verluste
  Endurance: Ausdauer
  Checked at thresholds like any other system.: Wird an Schwellen wie jedes andere System geprüft.
  fail on: Ausfall bei
  flawed: mangelhaft
  civilian: zivil
  no FTL: kein ÜL
  dead: Wrack
  "and needs {n} more to fail": "Ausfall erst bei {n} mehr"
  "If it fails, the ship is destroyed.": Bei Ausfall ist das Schiff zerstört.
  "level {n}": "Stufe {n}"
  Stealth hull: Stealth-Rumpf
  mass: Masse
  "layer {n}": "Schicht {n}"
  bold regenerates: fett regeneriert
  Thrust is now: Schub jetzt
  "Core: +1 to fail.": "Kern: Ausfall +1."
  Power: Energie
  If damaged: Beschädigt
  FTL drive: Überlichtantrieb
  CPV: CPV
  "{n} power": "{n} Energie"
  Power for thrust: Energie für Schub
  Carries: An Bord
  "class {n}": "Klasse {n}"
  Drones: Drohnen
  Mine: Mine
  Contact: Kontakt
  "A level-{n} screen stops that.": "Ein Schirm der Stufe {n} verhindert das."
  "Each 6 rolls again, past screens and armour.": "Jede 6 wird nachgewürfelt, ohne Schirme und Panzerung."
  Screen: Schirm
  "Hits, past screens": "Treffer, ohne Schirm"
  Hits: Treffer
  none: ohne
  The hits for a roll of 1 to 6: Treffer bei einem Wurf von 1 bis 6
  "to each die’s hits": auf die Treffer jedes Würfels
  Added to each die: Zuschlag je Würfel
  to each die: auf jeden Würfel
  "its die’s score": das Ergebnis seines Würfels
  "{damage} for each die that point defence leaves it": "{damage} je Würfel, den die Nahabwehr übrig lässt"
  "to each hit’s dice of damage": auf die Zahl der Schadenswürfel je Treffer
  "Each hit’s dice of damage": Schadenswürfel je Treffer
  Each die of damage: Jeder Schadenswürfel
  to each die of damage: auf jeden Schadenswürfel
  "at range {bands}": "auf Entfernung {bands}"
  "{n} after a roll of {rolls}": "{n} nach einem Wurf von {rolls}"
  no damage: keinen Schaden
  "rolled {n} times and added": "{n}-mal gewürfelt und addiert"
  the strength that arrives: Stärke beim Eintreffen
  "It is not fooled by {decoys}.": "Lässt sich nicht durch {decoys} täuschen."
  "Point defence meets it as {threat}.": "Gilt für die Nahabwehr als {threat}."
  "Its marker must end within {n} of the target.": "Der Marker muss im Umkreis {n} um das Ziel enden."
  "It cannot hit within {n}.": "Trifft nicht im Umkreis {n}."
  Two 1s wreck it.: Zwei 1en zerstören die Waffe.
  "Its own hull takes {dice}.": "Der eigene Rumpf erleidet {dice}."
  "Its fire control must be {kind}.": "Die Feuerleitung muss {kind} sein."
  "Each shot uses {n} biomass.": "Jeder Schuss kostet {n} Biomasse."
  The ship can fire nothing else in that turn.: Das Schiff kann in diesem Zug nichts anderes abfeuern.
  A group can make this attack only once.: Eine Gruppe kann diesen Angriff nur einmal ausführen.
  "It takes {turns} to reload.": "Nachladen dauert {turns}."
  Only advanced screens count.: Nur verbesserte Schirme zählen.
  Screens do not count.: Schirme zählen nicht.
  by range: nach Entfernung
  "{n} turn": "{n} Zug"
  "{n} turns": "{n} Züge"
  "{n} more": "{n} mehr"
  "{n} less": "{n} weniger"
  nothing: nichts
  "{damage} after a hit of {hits}": "{damage} nach einem Treffer von {hits}"
  and so on: und so weiter
  "{n} times as much": "{n}-mal so viel"
  the same: gleich viel
  This turn: Dieser Zug
  "{n} of {total} tons": "{n} von {total} Tonnen"
  Speed: Tempo
  Altitude: Höhe
  Ceiling: Gipfelhöhe
  Armour: Panzerung
  Lift: Auftrieb
  Move at speed: Weite bei Tempo
  "Hit on {close} close, {long} long. Location {roll}": "Treffer bei {close} nah, {long} fern. Zone {roll}"
  Hull: Rumpf
  crew: Crew
  bridge and gunners are on deck: Brücke und Kanoniere sind an Deck
  Wind: Wind
  Days: Tage
  "Phase {n}": "Phase {n}"
  Defensive fire: Abwehrfeuer
  Bridge: Brücke
  Pen: Dschl.
  Dmg: Schd.
  ROF: Kad.
  Critical damage: Kritischer Schaden
  Guns: Geschütze
  "1, to crew alone": "1, nur an der Crew"
  and: und
  "{modifiers} at short, medium and long range": "{modifiers} auf kurze, mittlere und lange Entfernung"
  "space {n} of {total}": "Raum {n} von {total}"
  Batteries: Batterien
  Mounts: Lafetten
  Limit: Limit
  Attack dice: Angriffswürfel
  tracks as printed: Leisten wie gedruckt
  "unless the weapon is {traits}": "außer bei Waffen mit Merkmal {traits}"
  A natural 1 always misses.: Eine natürliche 1 verfehlt immer.
  Damage: Schaden
  Arcs: Feuerbereiche
  "loss limit {n}": "Verlustlimit {n}"
  Equipment: Ausrüstung
  Traits: Merkmale
  "Flight {n}": "Staffel {n}"
  Shield boxes lost: Schildkästchen weg
  Munitions and flights: Munition und Staffeln
  Orders: Befehle
  seeks: sucht
  "A square fills each round; 1 AP fills a circle.": "Je Runde füllt sich ein Quadrat; 1 AP füllt einen Kreis."
  "burst: critical": "Zacken: kritisch"
  Turn (radius): Wende
  turn radius: Wenderadius
  "{penalties} in all": "insgesamt {penalties}"
  Starts with: Beginnt mit
  It starts on the row in bold.: Beginnt in der fetten Zeile.
  Criticals: Krit. Treffer
  ends on a 6: endet bei 6
  Six numbers are damage by die face.: Sechs Zahlen sind der Schaden nach Augenzahl.
  Impulses: Impulse
  by power and by speed: nach Energie und nach Tempo
  now: jetzt
  At range: Entfernung
  In force: In Kraft
  die: Wurf
  by its roll and range: je nach Wurf und Entfernung
  "It is launched, and rolls no dice.": Wird gestartet und würfelt nicht.
  It can be used once in a battle.: Einmal pro Gefecht einsetzbar.
  Notes: Notizen
  Name: Name
  Continued: Fortsetzung
  "explodes on {roll}": "explodiert bei {roll}"
  No effect: Kein Effekt
  Class: Klasse
  Type: Typ
  Ships: Schiffe
  Cost: Kosten
  Page: Seite
  Fittings: Einbauten
  "{name} class": "{name}-Klasse"
  Contents: Inhalt
  Reference: Kurzregeln
  lost: verloren
  Ships of the class: Schiffe der Klasse
  Background: Hintergrund
  House systems: Systeme nach Hausregeln
  "It follows the rules for {system}, except as given here.": "Es gelten die Regeln für {system}, soweit hier nichts anderes steht."
  "Those figures are for the {name} class.": "Diese Werte gelten für die {name}-Klasse."
  "Its sizes: {sizes}.": "Größen: {sizes}."
  "It requires that {that}.": "Voraussetzung: {that}."
  "It adds to the offensive rating: {amount}.": "Zuschlag zum Angriffswert: {amount}."
  "It adds {n} to the defensive rating.": "Es erhöht den Verteidigungswert um {n}."
  "It multiplies {figure} by {n}.": "Es multipliziert {figure} mit {n}."
  the defensive rating: den Verteidigungswert
  the space of weapons: den Platzbedarf der Waffen
  "the engines, for the rating,": den Antrieb für die Wertung
  a weapon’s space: den Platzbedarf einer Waffe
  "The space of one mount with 1 to 6 arcs: {spaces}.": "Platzbedarf einer Lafette mit 1 bis 6 Feuerbereichen: {spaces}."
  engine factor: Antriebsfaktor
  shield factor: Schildfaktor
  tech factor: Technikfaktor
  its number of arcs: Zahl seiner Feuerbereiche
  "its {figure}": "{figure} des Systems"
  "the ship’s {figure}": "{figure} des Schiffs"
  "the ship’s count of {system}": "Anzahl {system} an Bord"
  "{amount}, rounded": "{amount}, gerundet"
  "{amount}, rounded up": "{amount}, aufgerundet"
  "{amount}, rounded down": "{amount}, abgerundet"
  "the remainder of {amount}": "der Rest von {amount}"
  "{amount} to the power of {n}": "{amount} hoch {n}"
  "the greater of {amounts}": "der größere Wert von {amounts}"
  "the lesser of {amounts}": "der kleinere Wert von {amounts}"
  "{amount} if {that}, or else {other}": "{amount}, wenn {that}, sonst {other}"
  "Above size {n}": "Über Größe {n}"
  "it has the option {option}": "es die Option {option} hat"
  System: System
  "The price goes by the ship’s {figures}.": "Der Preis hängt von diesen Werten des Schiffs ab: {figures}."
  its arcs: seine Feuerbereiche
  "{figure} is not {value}": "{figure} ist nicht {value}"
  "{figure} is under {value}": "{figure} ist unter {value}"
  "{figure} is at most {value}": "{figure} ist höchstens {value}"
  "{figure} is over {value}": "{figure} ist über {value}"
  "{figure} is at least {value}": "{figure} ist mindestens {value}"
  "{figure} is among {value}": "{figure} gehört zu {value}"
  "{figure} is not among {value}": "{figure} gehört nicht zu {value}"
  "{figure} applies": "{figure} zutrifft"
  "not ({condition})": "nicht ({condition})"
  "entry {n} of {list}, from 0": "Eintrag {n} aus {list}, ab 0 gezählt"
  Building under these rules: Schiffbau nach diesen Regeln
  Forbidden: Verboten
  Also allowed: Zusätzlich erlaubt
  The only systems allowed: Einzig erlaubte Systeme
  The systems of every faction.: Die Systeme aller Fraktionen.
  Each design: Jeder Entwurf
  Each fleet: Jede Flotte
  "It is required that {that}.": "Vorschrift: {that}."
  "It is recommended that {that}.": "Empfehlung: {that}."
  "“{message}”": "„{message}“"
  its own mass: eigene Masse
  "the {figure}": "{figure}"
  that one: dieses
  "that one’s {figure}": "dessen {figure}"
  "{things} where {that}": "{things}, sofern {that}"
  "for each of {things}: {amount}": "für jedes aus {things}: {amount}"
  "the sum of {amounts}": "die Summe von {amounts}"
  "the greatest of {amounts}": "der größte Wert von {amounts}"
  "the least of {amounts}": "der kleinste Wert von {amounts}"
  Range band: Entfernungsband
  box’s number: Nummer des Kästchens
  number of hull boxes: Zahl der Rumpfkästchen
  front shield: Bugschild
  left shield: linker Schild
  right shield: rechter Schild
  rear shield: Heckschild
  The clans fight broadside on. Make the sides as strong as the front.: Die Clans kämpfen mit der Breitseite. Die Seiten müssen so stark sein wie der Bug.
  The mass that a design may use: Nutzbare Masse eines Entwurfs
  "The hull boxes, if a design has no say": "Rumpfkästchen, wenn der Entwurf sie nicht wählt"
  How many rows the hull's boxes are in: Zahl der Rumpfreihen
  The name of a ship's size group: Name der Größengruppe
  How much of a standard drive's thrust can turn: "Schub eines Standardantriebs, der zum Wenden dient"
  The fewest hull boxes allowed: Mindestzahl der Rumpfkästchen
  How many crew stars there are: Zahl der Besatzungssterne
  The hull box that holds each star: Rumpfkästchen jedes Sterns
  The Combat Points Value: Kampfpunktwert
  "Whether a face mends a system, for so many parties": "Wann ein Wurf ein System repariert, je nach Zahl der Trupps"
  "The damage control parties that are free, beside crew": Kostenlose Reparaturtrupps neben der Besatzung
  "Added to the die for a flaw, in a threshold check": Zuschlag für einen Mangel beim Schwellenwurf
  Added to dice against heavy or light craft: Zuschlag gegen schwere oder leichte Jäger
  "The craft that a face kills, if main guns may fire at them": "Abschüsse je Wurf, wenn Hauptwaffen auf Jäger feuern dürfen"
  "A range band, against a level of stealth": Entfernungsband gegen eine Tarnstufe
  "A hull's stealth, after so many rows are lost": Tarnung des Rumpfs nach verlorenen Reihen
  The power that a drive node needs for a thrust: Energiebedarf eines Antriebsknotens je Schub
  "Each grade of hull, as a percentage of mass": Rumpfgüte in Prozent der Masse
  "Systems that every ship has free, each with how many": Zahl der kostenlosen Systeme jedes Schiffs
  "The position of each critical box, from 1": "Lage der kritischen Kästchen, ab 1 gezählt"
  The power penalty of each box: Energieabzug jedes Kästchens
  Whether the shields have the faction's shape: Wann die Schilde die Form der Fraktion haben
  The highest power in a curve: Höchste Energie einer Kurve
  The least that a ship can cost: Mindestpreis eines Schiffs
  The die of each size: Würfel jeder Größe
  The most thrust that so many slots of thrusters give: Höchster Schub je Zahl der Triebwerksplätze
  The largest hull: Größter Rumpf
  What each level from -2 to 2 multiplies space by: Platzfaktor der Stufen von -2 bis 2
  What one to four barrels multiply space by: Platzfaktor für ein bis vier Rohre
  The factor for each accuracy from 2+ to 6+: Faktor jeder Genauigkeit von 2+ bis 6+
  The space in a hull: Platz in einem Rumpf
  The space of one point of engines: Platzbedarf eines Antriebspunkts
  The space of one point of shields: Platzbedarf eines Schildpunkts
  The rating that four facings come to: Gesamtwert der vier Seiten
  The basic space of a weapon: Grundplatzbedarf einer Waffe
  What seeking adds: Zuschlag für Zielsuche
  What Defensive adds: Zuschlag für Defensiv
  The space of a mount: Platzbedarf einer Lafette
  The space of a bank: Platzbedarf einer Bank
  A bank's offensive rating: Angriffswert einer Bank
  The basic defensive rating: Grundverteidigungswert
  The boxes of a falling track: Kästchen einer fallenden Leiste
  The number in each of those boxes: Zahl in jedem dieser Kästchen
  A battery's loss limit: Verlustgrenze einer Batterie
  The price of a hull size in each material: Preis einer Rumpfgröße je Werkstoff
  "The kinds of propulsion that these yards build, if not all": "Antriebsarten, die diese Werften bauen"
  "The ship's speed. Without one, it goes by the wind": Geschwindigkeit des Schiffs
  Its days of fuel: Brennstoff in Tagen
  The crew that works it: Bedienungsmannschaft
  What that crew is called: Name dieser Mannschaft
  The most that a hull can lift: Höchste Traglast eines Rumpfs
  The lift value: Auftriebswert
  The most marines allowed: Höchstzahl der Seesoldaten
  How many deckhands there are: Zahl der Matrosen
  The hexes moved in each phase: Felder je Phase
  The most mass that a design may use: Höchstmasse eines Entwurfs
  What mass is counted in: Einheit der Masse
  "Named figures for other formulas, worked out in order": Rechengröße
  sail: Besegelung
  rate tons: Tonnage
  "{figure} equals {value}": "{figure} ist gleich {value}"
  No classes yet.: Noch keine Klassen.
  Order of battle: Schlachtordnung
  "{stated} (computed {computed})": "{stated} (berechnet {computed})"
  incomplete: unvollständig
  free: gratis
  "Stated {figure}": "Angabe für {figure}"
  "INCOMPLETE: what could not be read is left off": "UNVOLLSTÄNDIG: Nicht Lesbares wurde weggelassen"
  Key: Legende
  The rest is on the reference page.: Der Rest steht in den Kurzregeln.
  NOT LEGAL: REGELWIDRIG
  List price: Listenpreis
  "Waived {rule}": "Ausnahme von {rule}"
  Note: Hinweis
  "{n} design": "{n} Entwurf"
  "{n} designs": "{n} Entwürfe"
  Fleet book: Flottenbuch
  Base labels: Base-Etiketten
  Counters: Marker
  Designs: Entwürfe
  "Record card for {ship}": "Schiffskarte für {ship}"
  Destroyed: Zerstört
  "Out: {systems}": "Ausgefallen: {systems}"
  "{n} of {total}": "{n} von {total}"
  no.: Nr.
  Boxes left: Kästchen übrig
  flip on the long edge: an der langen Kante wenden
  flip on the short edge: an der kurzen Kante wenden
  "left empty, so that what follows starts a sheet": "bleibt leer, damit das Folgende auf einem neuen Blatt beginnt"
  backs: Rückseiten
  Player: Spieler
  Side: Partei
  "Umpire’s list": Schiedsrichterliste
  "{n} fleet": "{n} Flotte"
  "{n} fleets": "{n} Flotten"
  Scoresheet: Wertungsbogen
  "{n} player": "{n} Spieler"
  "{n} players": "{n} Spieler"
  "At {limit}": "Bei {limit}"
  "Round {n}": "Runde {n}"
  Ships lost: Schiffe verloren
  Points lost: Punkte verloren
  Points crippled: Punkte angeschlagen
  Objectives: Missionsziele
  Score: Wertung
  Fleet: Flotte
  legal: regelkonform
  Rules: Regeln
  Strength: Stärke
  Total: Summe
  Behind: Rückstand
  Place: Platz
  opponent: Gegner
  "(no side)": "(keine Partei)"
  Umpire: Schiedsrichter
  To cut out: Zum Ausschneiden
  and more: und mehr
  this side is empty: diese Seite ist leer
  Duplex test page: Duplex-Testseite
  Fighters and ammunition: Jäger und Munition
  Roster: Flottenliste
  No ships yet.: Noch keine Schiffe.
  Id: ID
  Ship: Schiff
  Ship counters: Schiffsmarker
  Gauge: Schablone
  cut out: ausschneiden
  "Print this sheet on both sides at 100% ({flip}). Then turn it over.": "Dieses Blatt beidseitig mit 100 % drucken ({flip}). Dann umdrehen."
  ? "Hold this side up to a light. Read X where the upright line crosses the top scale, and Y where the level line crosses the side scale. Add them to any offset used for this page, and print again with the offset X,Y."
  : "Diese Seite gegen das Licht halten. X dort ablesen, wo die senkrechte Linie die obere Skala kreuzt, und Y dort, wo die waagerechte Linie die seitliche Skala kreuzt. Beide zum Versatz addieren, der für diese Seite galt, und mit dem Versatz X,Y erneut drucken."
  "Duplex test page: front": "Duplex-Testseite: Vorderseite"
  "Duplex test page: back": "Duplex-Testseite: Rückseite"
  "could not be checked against the game’s own books, or is Hullbox’s choice.": ließ sich nicht an den Büchern des Spiels prüfen oder ist eine Festlegung von Hullbox.
  The small number tells like systems apart.: Die kleine Zahl unterscheidet gleiche Systeme.
  On the cards: Auf den Karten
  Open arcs: Offene Bereiche
  "fire, and black ones are blocked.": "feuern, schwarze sind gesperrt."
  Solid wedges: Gefüllte Keile
  are the arcs that fire.: sind die Feuerbereiche.
  is damage from an earlier battle.: ist Schaden aus einem früheren Gefecht.
  Hatching: Schraffur
  names the arcs. The bow is at the top.: benennt die Feuerbereiche. Der Bug ist oben.
  The compass: Der Kompass
  Unconfirmed: Unbestätigt
  "point of {figure}": "Punkt {figure}"
  "points of {figure}": "Punkte {figure}"
  "with {n} {things}": "falls {n} {things}"
  "{system} on {ship}": "{system} ({ship})"
  "of {things}": "Stück ({things})"
  "if {cause} is {value}": "wenn {cause} {value} ist"
  "by {cause}": "je nach {cause}"
  "for each {thing}": "je {thing}"
  "for every {n} {things}": "je {n} {things}"
  "up to {n} in all": "insgesamt höchstens {n}"
  "{figure} depends on {causes} together.": "{figure}: Es wirken {causes} zusammen."
  any other: sonstige
  or part of that: auch angefangene
  "{n} or more": "{n} oder mehr"
  "above {n}": "über {n}"
  "{n} ship": "{n} Schiff"
  "{n} ships": "{n} Schiffe"
  "{name}-class {type}": "{type} der {name}-Klasse"
  "{store} spent: {n}": "{store} verbraucht: {n}"
  "{system} out": "{system} ausgefallen"
  total incomplete: Summe unvollständig
  funds: Kasse
  in reserve: in Reserve
  "{n} kill": "{n} Abschuss"
  "{n} kills": "{n} Abschüsse"
  A price in brackets is not counted.: Ein Preis in Klammern zählt nicht mit.
  "−{n} damage": "−{n} Schaden"
  "−{n} to the roll": "−{n} auf den Wurf"
  "−{n} to the step": "−{n} auf die Stufe"
  Hit: Treffer
  Roll: Wurf
  Step: Stufe
  Dice: Würfel
  its usual chart rolls: die üblichen Tabellenwürfe
  "The firer’s card has the exact figures.": Die genauen Werte stehen auf der Karte des Schützen.
  "Against {weapons} fire:": "Bei Beschuss durch {weapons}:"
  "For this ship’s {weapons} fire:": "Feuert dieses Schiff {weapons}:"
  this ship: dieses Schiff
  "While it works, it adds {n} to the ship’s {figure}.": "Solange intakt, erhöht es den Wert {figure} des Schiffs um {n}."
  "A roll of {rolls} counts, and is then rolled again, as often as it comes up.": "Ein Wurf von {rolls} zählt und wird dann nachgewürfelt, sooft er fällt."
  the ship that it reaches: erreichtes Schiff
  Two-stage missiles: Zweistufige Raketen
  Salvo: Salve
  Plasma bolt: Plasmabolzen
  "{weapons}: each 6 rolls again, past screens and armour.": "{weapons}: Jede 6 wird nachgewürfelt, ohne Schirme und Panzerung."
  Power a die: Energie je Würfel
  To hit: Trifft
  "the target’s armour": Panzerung des Ziels
  "the firer’s sensors": Sensoren des Schützen
  "the target’s velocity": Tempo des Ziels
  "the target’s mass": Masse des Ziels
  its distance from the target: Abstand zum Ziel
  the target has a holofield: das Ziel ein Holofeld hat
  the target has any field up: das Ziel irgendein Feld aktiv hat
  level of screens: Schirmstufe
  levels of screens: Schirmstufen
  level of advanced screens: Stufe verbesserter Schirme
  levels of advanced screens: Stufen verbesserter Schirme
  "{result} to each die.": "{result} auf jeden Würfel."
  The roll that puts out the system aimed at: "Wurf, der das anvisierte System ausschaltet"
  A system that is tested by 1/2/3 hits fails on: Ein durch 1/2/3 Treffer geprüftes System fällt aus bei
  "Every system is tested, and fails on": Jedes System wird geprüft und fällt aus bei
  The dice that also strike each near ship: "Würfel, die auch jedes nahe Schiff treffen"
  Armour takes half of each hit.: Panzerung nimmt die Hälfte jedes Treffers auf.
  Armour takes 1 of each hit.: Panzerung nimmt 1 von jedem Treffer auf.
  Armour does not count.: Panzerung zählt nicht.
  "A 6 rolls again, past screens and armour.": "Eine 6 würfelt nach, an Schirmen und Panzerung vorbei."
  A 6 also sends a die to an enemy near the target.: Eine 6 schickt zudem einen Würfel auf einen Gegner nahe dem Ziel.
  It needs no fire control.: Braucht keine Feuerleitung.
  a holofield: ein Holofeld
  a cloak: Tarnung
  half as much: halb so viel
  a third as much: ein Drittel davon
  a quarter as much: ein Viertel davon
  rounded down: abgerundet
  rounded up: aufgerundet
  "Squares are shots, R is a turn to reload, circles are gunners.": "Quadrate sind Schüsse, R ist ein Zug Nachladen, Kreise sind Kanoniere."
  Deck: Deck
  Marines: Marines
  Turn: Zug
  its usual damage: den üblichen Schaden
  the target: Ziel
  the firer: Schütze
  "whether {that}": "Lage (ob {that})"
  "if {that}": "wenn {that}"
  "{n} on {rolls}": "{n} bei {rolls}"
  "{n} on a {die} of {rolls}": "{n} bei {rolls} auf {die}"
  or: oder
  Aft: Achtern
  Port: Backbord
  Starboard: Steuerbord
  Fore: Vorn
  Front: Vorn
  Rear: Hinten
  Left: Links
  Right: Rechts
  Bow: Bug
  Stern: Heck
  EMP: EMP
  PDS: PDS
  ADFC: ADFC
  PDAF: PDAF
  ADAF: ADAF
  ALC: ALC
  tug: Schlepper
  adv.: verb.
  Trim: Trimm
  Rudder: Ruder
  Fire: Feuer
  Boiler: Kessel
  Lifters: Heber
  labs: Labore
  sloop: Sloop
  scout: Aufklärer
  raider: Kaperschiff
  gunboat: Kanonenboot
  capital: Großkampfschiff
  escort: Geleitschiff
  cruiser: Kreuzer
  light cruiser: Leichter Kreuzer
  heavy cruiser: Schwerer Kreuzer
  escort cruiser: Geleitkreuzer
  destroyer: Zerstörer
  heavy destroyer: Schwerer Zerstörer
  frigate: Fregatte
  corvette: Korvette
  courier: Kurier
  carrier: Träger
  light carrier: Leichter Träger
  fleet carrier: Flottenträger
  strike carrier: Angriffsträger
  battle carrier: Schlachtträger
  strike scout: Kampfaufklärer
  battlecruiser: Schlachtkreuzer
  battleship: Schlachtschiff
  dreadnought: Dreadnought
  superdreadnought: Superdreadnought
  freighter: Frachter
  merchant: Handelsschiff
  transport: Transporter
  tender: Tender
  station: Station
  monitor: Monitor
  ironclad: Panzerschiff
  brig: Brigg
  war kite: Kriegssegler
  war galley: Kriegsgaleere
  light galley: Leichte Galeere
  clanship: Clanschiff
  broodship: Brutschiff
  bomb ketch: Bombarde
  ship of the line: Linienschiff
  aerial launch: Luftbarkasse
  aerial cruiser: Luftkreuzer
  aerial gunboat: Luftkanonenboot
  steam: Dampf
  galley: Galeere
  kite: Segler
  forced-draught: Gebläse
  No AP: Keine AP
  Probe: Sonde
  Loaded: Beladen
  Loadout: Beladung
  "Total, incomplete": "Summe, unvollständig"
  modular: modular
  Dice at: Würfel bis
  To hit at: Treffer bis
  Damage at: Schaden bis
  Power a die at: Energie/Würfel bis
  gunners: Kanoniere
  assault: Sturm
  variable: variabel
  interceptor: Abfang
  multi-role: Mehrzweck
  light-interceptor: "Abfang, leicht"
  light-attack: "Angriff, leicht"
  light-missile: "Rakete, leicht"
  long-range: Langstrecke
  also-interceptor: auch Abfang
  attack: Angriff
  missile: Rakete
  torpedo: Torpedo
  plasma: Plasma
  graser: Graser
  cannon: Kanone
  needle: Nadel
  two-stage: zweistufig
  long: lang
  medium: mittel
  short: kurz
  flak: Flak
  overload: Überladung
  First hit: Erster Treffer
  Second hit: Zweiter Treffer
  Third hit: Dritter Treffer
  First effect: Erster Effekt
  Next effect: Nächster Effekt
  Last effect: Letzter Effekt
  First: Erster
  Second: Zweiter
  Third: Dritter
  Next: Nächster
  Last: Letzter
  manoeuvre: Manöver
  power-core: Energiekern
  life-support: Lebenserhaltung
  damage-control: Schadensabwehr
  power-loss: Energieverlust
  power-relay: Energierelais
  half shields: halbe Schilde
  ftl-out: ÜL-Ausfall
  shot: Schuss
  timbers: Planken
  shield: Schild
  Superficial: Kratzer
  engines tech: Antriebstechnik
  weapons tech: Waffentechnik
  shields tech: Schildtechnik
  fighters tech: Jägertechnik
  equipment tech: Ausrüstungstechnik
  Combat Rating: Kampfwert
  steps resolution: Stufenverfahren
  standard resolution: Standardverfahren
  margin resolution: Differenzverfahren
  Laser range: Laserreichweite
  Kinetic range: Kinetikreichweite
  Missile range: Raketenreichweite
  A laser weapon: Eine Laserwaffe
  A kinetic weapon: Eine Kinetikwaffe
  A missile weapon: Eine Raketenwaffe
  partial streamlining: teils stromlinienförmig
  full streamlining: voll stromlinienförmig
  box: Kästchen
  boxes: Kästchen
  layer: Schicht
  all arcs: rundum
  tows: schleppt
  moves: bewegt
  holds: fasst
  size: Größe
  thrust: Schub
  level: Stufe
  turret: Turm
  included: inklusive
  average: mittel
  weak: schwach
  strong: stark
  super: super
  fragile: fragil
  no-rerolls: ohne Nachwürfeln
  crit-rules: Krit-Regeln
  high-intensity: hochintensiv
  hotchkiss: Hotchkiss
  mortar: Mörser
  maxim: Maxim
  rack: Gestell
  transporter: Transporter
  aa-battery: AA-Batterie
  heavy-alc: schwerer ALC
  beam: Strahler
  wood: Holz
  steel: Stahl
  unpriced: ohne Preis
  points: Punkte
  "the target’s {figure}": "{figure} des Ziels"
  "the firer’s {figure}": "{figure} des Schützen"
  "this ship’s {figure}": "{figure} dieses Schiffs"
  a salvo: Salve
  a bolt: Bolzen
  a missile: Rakete
  stealth: Stealth
  unlimited: unbegrenzt
  The fleet is NOT LEGAL: Die Flotte ist REGELWIDRIG
  Swivels: Drehbassen
  screened: geschirmt
  inch: Zoll
  Salt Brethren: Salt Brethren
  Full Thrust: Full Thrust
  Human: Menschen
  order: Befehl
  vel.: Tempo
  ? "Rolls its class in beam dice out to 12, and one fewer for each further 12. Class 1 may instead defend its ship, but not from bolts: 5+ kills a fighter or salvo missile (6 rolls again), and 6 a lone missile."
  : "Würfelt bis 12 so viele Strahlerwürfel wie seine Klasse, je weitere 12 einen weniger. Klasse 1 darf stattdessen das eigene Schiff verteidigen, aber nicht gegen Bolzen: 5+ zerstört einen Jäger oder eine Salvenrakete (6 würfelt nach), 6 eine Einzelrakete."
  ? "Rolls its class in beam dice out to 18, and one fewer for each further 18. Each point scored is a hit of 1D6, half on armour. The no-rerolls kind does not roll 6s again. It cannot act as point defence."
  : "Würfelt bis 18 so viele Strahlerwürfel wie seine Klasse, je weitere 18 einen weniger. Jeder erzielte Punkt ist ein Treffer mit 1D6, halb auf Panzerung. Die Variante ohne Nachwürfeln würfelt 6en nicht nach. Nicht als Nahabwehr einsetzbar."
  pulse torpedo: Pulstorpedo
  "A hit does 1D6 through screens, half on armour, with no re-roll. Each target takes a fire control away from beams.": "Ein Treffer verursacht 1D6 durch Schirme, halb auf Panzerung, ohne Nachwürfeln. Jedes Ziel entzieht den Strahlern eine Feuerleitung."
  needle beam: Nadelstrahler
  ? "Name a system, not a core one, on a ship within 12. 5+ does 1 hull damage, and 6 also knocks the system out for the battle. Screens and armour do not help. Each system aimed at needs a fire control of its own.†"
  : "Ein System (kein Kernsystem) eines Schiffs im Umkreis 12 benennen. 5+ verursacht 1 Rumpfschaden, 6 schaltet zudem das System für das Gefecht aus. Schirme und Panzerung helfen nicht. Jedes anvisierte System braucht eine eigene Feuerleitung.†"
  Submunition pack: Submunitionspaket
  "One shot, at one target: 3 beam dice out to 6, 2 out to 12 or 1 out to 18. They ignore standard screens.": "Ein Schuss auf ein Ziel: 3 Strahlerwürfel bis 6, 2 bis 12 oder 1 bis 18. Sie ignorieren Standardschirme."
  salvo launcher: Salvenwerfer
  magazine: Magazin
  ? "One salvo a turn from its magazine. Before ships move, with a working fire control, place a marker in arc within 24 (ER 36). It attacks the nearest enemy within 6 (3 with vector moves), or is wasted. 1D6 missiles lock on, less those shot down. Each does 1D6 through screens, half on armour."
  : "Eine Salve pro Zug aus dem Magazin. Vor der Schiffsbewegung mit intakter Feuerleitung einen Marker im Feuerbereich bis 24 (ER 36) legen. Er greift den nächsten Gegner im Umkreis 6 an (3 bei Vektorbewegung) oder verfällt. 1D6 Raketen schalten auf, abzüglich der abgeschossenen. Jede verursacht 1D6 durch Schirme, halb auf Panzerung."
  salvo rack: Salvengestell
  er: ER
  ? "One salvo, lost for good if the rack fails a threshold check. Before ships move, and with a working fire control, place a marker in arc within 24 (ER 36). It then attacks the nearest enemy within 6 (3 with vector moves), or is wasted. 1D6 missiles lock on, less those shot down. Each does 1D6 through screens, half on armour."
  : "Eine Salve; endgültig verloren, wenn das Gestell bei einer Schwellenprobe ausfällt. Vor der Schiffsbewegung mit intakter Feuerleitung einen Marker im Feuerbereich bis 24 (ER 36) legen. Er greift dann den nächsten Gegner im Umkreis 6 an (3 bei Vektorbewegung) oder verfällt. 1D6 Raketen schalten auf, abzüglich der abgeschossenen. Jede verursacht 1D6 durch Schirme, halb auf Panzerung."
  "Holds the salvoes of the launchers that it feeds. It is one system for threshold checks, and is lost for good if it fails.": "Fasst die Salven der Werfer, die es versorgt. Gilt bei Schwellenproben als ein System und ist bei Ausfall endgültig verloren."
  warhead: Sprengkopf
  ? "One shot; launch any number straight ahead before ships move, with a working fire control. It flies up to 18 a turn for three turns, and may turn two points at mid-move. It may strike a ship that ends within 6, outside the missile’s rear arc. A normal warhead does 2D6 through screens, armour first.† EMP rolls 1D6 less the screen level: on 3 or 4 each system fails on 5+, and on 5 or 6 on 4+. Needle does 1D6, and knocks out a named system on 4+."
  : "Ein Schuss; vor der Schiffsbewegung mit intakter Feuerleitung beliebig viele geradeaus starten. Die Rakete fliegt drei Züge lang bis zu 18 pro Zug und darf auf halbem Weg um zwei Kurspunkte wenden. Sie darf ein Schiff treffen, das im Umkreis 6 und außerhalb ihres Heckbereichs endet. Ein normaler Sprengkopf verursacht 2D6 durch Schirme, Panzerung zuerst.† EMP würfelt 1D6 minus Schirmstufe: Bei 3 oder 4 fällt jedes System bei 5+ aus, bei 5 oder 6 bei 4+. Nadel verursacht 1D6 und schaltet bei 4+ ein benanntes System aus."
  nova cannon: Novakanone
  ? "Write it in orders: that turn the ship has no thrust, screens or other fire. A template 2 across sweeps the bow line from 6 to 24, for 6D6. Next turn it is 4 across and goes on to 48, for 4D6; then 6 across to 72, for 2D6. All that it touches takes the sum, past screens and armour."
  : "Im Befehl notieren: In diesem Zug hat das Schiff weder Schub noch Schirme noch anderes Feuer. Eine Schablone mit Durchmesser 2 überstreicht die Buglinie von 6 bis 24, mit 6D6. Im nächsten Zug misst sie 4 und zieht weiter bis 48, mit 4D6; dann misst sie 6 und zieht bis 72, mit 2D6. Alles Berührte erleidet die Summe, an Schirmen und Panzerung vorbei."
  wave gun: Wellenkanone
  ? "It gains 1D6 charge in each turn ordered, may fire from 6, and is then empty. A template sweeps the bow line: 2 across out to 12 for 4D6, 3 across to 24 for 3D6, and 4 across to 36 for 2D6. All that it touches takes the sum, past standard screens and armour. The ship may manoeuvre, but has no other fire and no screens ahead. If the gun is knocked out, the ship takes its charge as damage."
  : "Lädt in jedem befohlenen Zug 1D6 auf, darf ab 6 feuern und ist dann leer. Eine Schablone überstreicht die Buglinie: Durchmesser 2 bis 12 mit 4D6, 3 bis 24 mit 3D6 und 4 bis 36 mit 2D6. Alles Berührte erleidet die Summe, an Standardschirmen und Panzerung vorbei. Das Schiff darf manövrieren, hat aber kein anderes Feuer und nach vorn keine Schirme. Fällt die Kanone aus, erleidet das Schiff ihre Ladung als Schaden."
  minelayer: Minenleger
  mines: Minen
  "Drops one mine a turn, anywhere on the ship’s path. From the next turn it fires 4 beam dice at an enemy that comes within 3 at any point of its move, and is then removed.": "Legt eine Mine pro Zug, irgendwo auf dem Weg des Schiffs. Ab dem nächsten Zug feuert sie 4 Strahlerwürfel auf einen Gegner, der ihr irgendwann in seiner Bewegung auf 3 nahe kommt, und wird dann entfernt."
  minesweeper: Minenräumer
  "In a turn of sweeping the ship cannot attack. Roll for each mine within 3: on 1 it attacks the ship, and on 3+ it is cleared.†": "In einem Räumzug kann das Schiff nicht angreifen. Für jede Mine im Umkreis 3 würfeln: Bei 1 greift sie das Schiff an, bei 3+ ist sie geräumt.†"
  ortillery: Orbitalartillerie
  "Bombards planets, as your scenario says. It cannot fire at ships.": "Beschießt Planeten, wie es das Szenario vorgibt. Kann nicht auf Schiffe feuern."
  fire control: Feuerleitung
  Each lets the ship fire on one target a turn. One that launched missiles is free again for the guns.: "Jede erlaubt dem Schiff Feuer auf ein Ziel pro Zug. Eine, die Raketen gestartet hat, ist für die Geschütze wieder frei."
  Point defence: Nahabwehr
  "One PDS die a turn, in any arc. It may instead fire at a ship within 6 that has no screen or armour left: a 6 does 1 damage.": "Ein PDS-Würfel pro Zug, in jedem Feuerbereich. Darf stattdessen auf ein Schiff im Umkreis 6 feuern, das weder Schirm noch Panzerung mehr hat: Eine 6 verursacht 1 Schaden."
  Area-defence fire control: Gebietsabwehr-Feuerleitung
  "Lends any point defence but beams to one friend within 6, against its attackers. It is not a fire control.": "Leiht beliebige Nahabwehr außer Strahlern einem eigenen Schiff im Umkreis 6, gegen dessen Angreifer. Zählt nicht als Feuerleitung."
  "Each generator is a level, up to 2, and is lost on its own. It weakens beam dice, and stops a plasma bolt’s 6s (level 2, 5s too).": "Jeder Generator ist eine Stufe, höchstens 2, und fällt einzeln aus. Schwächt Strahlerwürfel und stoppt die 6en eines Plasmabolzens (Stufe 2 auch die 5en)."
  reflex field: Reflexfeld
  ? "Write it in orders; while it is on the ship cannot fire. After beam damage is rolled, roll 1D6. On 1 the ship takes it all; on 2, half; on 3 or 4, none; on 5, none, and half goes back to the firer; on 6 all goes back. Halves round up."
  : "Im Befehl notieren; solange es aktiv ist, kann das Schiff nicht feuern. Nach dem Auswürfeln von Strahlerschaden 1D6 würfeln. Bei 1 erleidet das Schiff alles; bei 2 die Hälfte; bei 3 oder 4 nichts; bei 5 nichts, und die Hälfte trifft den Schützen; bei 6 trifft ihn alles. Hälften aufrunden."
  cloaking field: Tarnfeld
  "Write how many turns it will be on, and leave a marker in the ship’s place. The ship cannot fire or be fired at. Go on writing its orders, and plot them all from the marker when it returns.†": "Notieren, wie viele Züge es aktiv ist, und das Schiff durch einen Marker ersetzen. Es kann weder feuern noch beschossen werden. Weiter Befehle schreiben und bei seiner Rückkehr alle vom Marker aus ausführen.†"
  sensors: Sensoren
  "Level 1 is enhanced, and 2 superior. To scan a hidden ship roll 1D6, at +2 if superior: 3 shows its mass, 4 its drives and screens, 5 all its systems, and 6 its damage.†": "Stufe 1 ist verstärkt, 2 überlegen. Zum Scannen eines verborgenen Schiffs 1D6 würfeln, +2 wenn überlegen: 3 zeigt seine Masse, 4 Antriebe und Schirme, 5 alle Systeme und 6 seine Schäden.†"
  "Level 1 covers the ship, and 2 all within 12. It takes 1D6 from the roll of a scan.†": "Stufe 1 deckt das Schiff, 2 alle im Umkreis 12. Zieht 1D6 vom Wurf eines Scans ab.†"
  Tug drive: Schleppantrieb
  "Takes other ships, up to its rated mass, through an FTL jump.": Nimmt andere Schiffe bis zur Nennmasse durch einen ÜL-Sprung mit.
  fighter bay: Jägerhangar
  ? "Holds one group of six, and is lost with any inside. To launch or land, the ship holds course and speed; a new group moves first, at half distance. Each bay can launch a group a turn, and half as many can land.† Re-arming takes two turns on a roll of 2 to 5, and one on a 6; on a 1 the group is out for the battle."
  : "Fasst eine Sechsergruppe; wer darin ist, geht mit ihm verloren. Zum Starten oder Landen hält das Schiff Kurs und Tempo; eine neue Gruppe zieht zuerst, mit halber Weite. Jeder Hangar kann eine Gruppe pro Zug starten, halb so viele können landen.† Neubewaffnen dauert bei einem Wurf von 2 bis 5 zwei Züge, bei 6 einen; bei 1 fällt die Gruppe für das Gefecht aus."
  craft bay: Beiboothangar
  Carries craft or ships up to its rated mass. Their use is left to your scenario.: Trägt Kleinschiffe oder Schiffe bis zur Nennmasse. Ihren Einsatz regelt das Szenario.
  cargo: Fracht
  Each box is a system for threshold checks.: Jedes Kästchen gilt bei Schwellenproben als ein System.
  passengers: Passagiere
  troops: Truppen
  Laboratories: Labore
  K-gun: K-Kanone
  ? "Roll to hit by range; screens do not help. A hit does the gun’s class, doubled if a second die is at most the class and not a 6. Armour takes only 1 point of each hit. Class 1 may instead act as point defence: 5+ kills one fighter or salvo missile, with no re-roll."
  : "Trefferwurf nach Entfernung; Schirme helfen nicht. Ein Treffer verursacht Schaden in Höhe der Klasse, verdoppelt, wenn ein zweiter Würfel höchstens die Klasse und keine 6 zeigt. Panzerung nimmt nur 1 Punkt jedes Treffers auf. Klasse 1 darf stattdessen als Nahabwehr dienen: 5+ zerstört einen Jäger oder eine Salvenrakete, ohne Nachwürfeln."
  MKP pack: MKP-Paket
  "One shot, out to 12, through screens. 4 or 5 is one hit and 6 is two. Each does 4 damage, of which armour takes only 1.": "Ein Schuss, bis 12, durch Schirme. 4 oder 5 ist ein Treffer, 6 sind zwei. Jeder verursacht 4 Schaden, wovon Panzerung nur 1 aufnimmt."
  scattergun: Streukanone
  ? "One shot, with no fire control. It kills 1D6 fighters (half as many heavy ones, rounded up) or salvo missiles. A plasma bolt loses 1 strength on 4 or 5, and 2 on 6. It can cover a friend within 6 without an ADFC, but on a 1 the friend takes 1 damage. At a ship within 6, 4 or 5 does 1 and 6 does 2, through screens. It never re-rolls."
  : "Ein Schuss, ohne Feuerleitung. Zerstört 1D6 Jäger (halb so viele schwere, aufgerundet) oder Salvenraketen. Ein Plasmabolzen verliert 1 Stärke bei 4 oder 5 und 2 bei 6. Kann ohne ADFC ein eigenes Schiff im Umkreis 6 decken, doch bei 1 erleidet dieses 1 Schaden. Gegen ein Schiff im Umkreis 6 verursacht sie 1 Schaden bei 4 oder 5 und 2 bei 6, durch Schirme. Würfelt nie nach."
  pulser: Pulser
  setting: Einstellung
  "Set each to C, M or L before the battle. C rolls 6 beam dice out to 12, M rolls 2 out to 24, and L rolls 1 out to 36.† It may instead roll one PDS die within its arcs, whatever its setting.": "Jeden vor dem Gefecht auf C, M oder L stellen. C würfelt 6 Strahlerwürfel bis 12, M würfelt 2 bis 24 und L würfelt 1 bis 36.† Darf in jeder Einstellung stattdessen einen PDS-Würfel in seinen Feuerbereichen würfeln."
  plasma bolt launcher: Plasmabolzenwerfer
  ? "Fires every other turn. Before ships move, place a marker in arc within 30, with a strength equal to the class. Ships within 6 may fire point defence at it. Then every ship within 6, friends too, takes 1D6 for each strength left, armour first. Fighters and missiles there are destroyed. A screen cancels 6s, and level 2 cancels 5s too."
  : "Feuert jeden zweiten Zug. Vor der Schiffsbewegung einen Marker im Feuerbereich bis 30 legen, mit Stärke gleich der Klasse. Schiffe im Umkreis 6 dürfen mit Nahabwehr darauf feuern. Dann erleidet jedes Schiff im Umkreis 6, auch eigene, 1D6 je verbliebener Stärke, Panzerung zuerst. Jäger und Raketen dort werden zerstört. Ein Schirm hebt 6en auf, Stufe 2 auch 5en."
  vapour shroud: Dunstschleier
  ? "Write it in orders, for the whole turn. It is a level-2 screen against beam dice and plasma bolts, but no help against K-guns, torpedoes or salvoes. The ship moves as usual, but cannot fire, even in defence."
  : "Im Befehl notieren, für den ganzen Zug. Wirkt als Schirm der Stufe 2 gegen Strahlerwürfel und Plasmabolzen, hilft aber nicht gegen K-Kanonen, Torpedos oder Salven. Das Schiff bewegt sich normal, kann aber nicht feuern, auch nicht zur Abwehr."
  power generators: Energiegeneratoren
  "Their total is the power for each turn, shared in orders among Move, Attack, Defence and Repair. Each is lost when damage finishes its row of biomass.": "Ihre Summe ist die Energie pro Zug, im Befehl verteilt auf Bewegung, Angriff, Abwehr und Reparatur. Jeder geht verloren, wenn Schaden seine Biomassereihe füllt."
  stinger: Stachel
  "Buy any number of beam dice with Attack power, all at one target. A die costs 1 out to 12, 2 out to 24 and 4 out to 36; then 8, 16 and 32, out to 72.†": "Mit Angriffsenergie beliebig viele Strahlerwürfel kaufen, alle auf ein Ziel. Ein Würfel kostet 1 bis Entfernung 12, 2 bis 24 und 4 bis 36; dann 8, 16 und 32, bis 72.†"
  pod launcher: Kapselwerfer
  ? "One pod a turn, chosen on firing, for 3 Attack power and 1 biomass. Lance: roll to hit by range, for 1D6, of which armour takes only 1. Leech: hits as a lance does,† for 2 damage, and 2 more each turn until a damage control roll (or 1 to 3 Repair power) kills it. Both ignore screens.† Interceptor: out to 12 in any arc, it kills 1D6 fighters (half as many heavy ones, rounded up) or salvo missiles; a plasma bolt loses 1 strength on 4 or 5, and 2 on 6."
  : "Eine Kapsel pro Zug, beim Feuern gewählt, für 3 Angriffsenergie und 1 Biomasse. Lanze: Trefferwurf nach Entfernung, 1D6 Schaden, wovon Panzerung nur 1 aufnimmt. Egel: trifft wie eine Lanze,† mit 2 Schaden und jeden Zug 2 weiteren, bis ein Schadensabwehrwurf (oder 1 bis 3 Reparaturenergie) ihn tötet. Beide ignorieren Schirme.† Abfang: zerstört bis 12 in jedem Feuerbereich 1D6 Jäger (halb so viele schwere, aufgerundet) oder Salvenraketen; ein Plasmabolzen verliert 1 Stärke bei 4 oder 5 und 2 bei 6."
  lance: Lanze
  leech: Egel
  spicule: Dorn
  "One PDS die a turn, in any arc, for 1 Attack power. It defends only its own ship.": "Ein PDS-Würfel pro Zug, in jedem Feuerbereich, für 1 Angriffsenergie. Verteidigt nur das eigene Schiff."
  cortex: Kortex
  "A fire control: each lets the ship fire on one target a turn.": "Eine Feuerleitung: Jeder erlaubt dem Schiff Feuer auf ein Ziel pro Zug."
  screen node: Schirmknoten
  "One level of screen, up to 2, in a turn when it gets Defence power equal to its mass. It cancels a plasma bolt’s 6s, and at level 2 its 5s too.": "Eine Schirmstufe, höchstens 2, in einem Zug, in dem er Abwehrenergie in Höhe seiner Masse erhält. Hebt die 6en eines Plasmabolzens auf, auf Stufe 2 auch die 5en."
  drone womb: Drohnenschoß
  ? "Six drones cost 6 biomass and 6 Repair power, and take a turn to grow and one to launch. Survivors that return become biomass again. They are fighters with 6 endurance and no morale test. A group moves 24, with a secondary move of 12, and attacks one ship ahead within 6: a beam die for each survivor of point defence. Each turn of combat and each secondary move costs 1 endurance. With none left a group has only its main move, cannot attack, and in a dogfight kills one on a 6. Dogfight: groups in contact roll at once, a die a fighter; 4 or 5 kills one, and 6 kills two and rolls again. Each group fires once, sharing kills evenly. A group yet to move may break off, but unless it is the faster the enemy gets a free round. Escorts move with their ship, and each must be engaged before other attackers can strike it. Against a salvo each fighter kills one on 5+ (6 rolls again), and each kill costs a fighter on a further 6; a lone missile or a point of plasma bolt takes a 6.†"
  : "Sechs Drohnen kosten 6 Biomasse und 6 Reparaturenergie und brauchen einen Zug zum Wachsen und einen zum Starten. Zurückkehrende werden wieder Biomasse. Sie sind Jäger mit 6 Ausdauer und ohne Moralprobe. Eine Gruppe zieht 24, mit Zweitbewegung 12, und greift ein Schiff voraus im Umkreis 6 an: ein Strahlerwürfel je Überlebendem der Nahabwehr. Jeder Kampfzug und jede Zweitbewegung kostet 1 Ausdauer. Ohne Ausdauer hat eine Gruppe nur ihre Hauptbewegung, kann nicht angreifen und schießt im Kurvenkampf bei 6 einen ab. Kurvenkampf: Gruppen in Kontakt würfeln gleichzeitig, ein Würfel je Jäger; 4 oder 5 schießt einen ab, 6 zwei und würfelt nach. Jede Gruppe feuert einmal und verteilt Abschüsse gleichmäßig. Eine noch nicht bewegte Gruppe darf sich lösen, doch ist sie nicht die schnellere, erhält der Gegner eine freie Runde. Eskorten ziehen mit ihrem Schiff, und jede muss gebunden sein, bevor andere Angreifer es treffen können. Gegen eine Salve zerstört jeder Jäger bei 5+ eine Rakete (6 würfelt nach), und jeder Abschuss kostet bei einer weiteren 6 einen Jäger; eine Einzelrakete oder ein Punkt Plasmabolzen erfordert eine 6.†"
  fighters: Jäger
  fast: schnell
  heavy: schwer
  ? "A group needs no orders. It moves 24, with a secondary move of 12, and attacks one ship ahead within 6: a beam die for each survivor of point defence. It has 6 endurance. Each turn of combat and each secondary move costs 1 endurance. With none left a group has only its main move, cannot attack, and in a dogfight kills one on a 6. Dogfight: groups in contact roll at once, a die a fighter; 4 or 5 kills one, and 6 two and rolls again. Each fires once, sharing kills evenly. One yet to move may break off, under a free round unless it is the faster. Escorts move with their ship, and must all be engaged before it is struck. At a salvo, 5+ kills one (6 rolls again), and each kill costs a fighter on a further 6; a lone missile or a point of bolt takes a 6.† Fast: moves 36.† Long-range: 9 endurance. Heavy: a 4 misses it. Interceptor: +1 in a dogfight, and cannot attack ships. Attack: +1 at ships. Torpedo: attacks a ship once; each 4+ does its face, through screens, half on armour. Those two kill only fighters, and one on a 6. Optional morale: a group with losses holds off, at no endurance, if 1D6 beats its strength, and goes home after three failures running. Optional pilots, 1D6 a group: 6 is an ace (one more die, −1 on morale rolls) and 1 a turkey (−1 in dogfights, +1 on morale rolls, home after two failures)."
  : "Eine Gruppe braucht keine Befehle. Sie zieht 24, mit Zweitbewegung 12, und greift ein Schiff voraus im Umkreis 6 an: ein Strahlerwürfel je Überlebendem der Nahabwehr. Sie hat 6 Ausdauer. Jeder Kampfzug und jede Zweitbewegung kostet 1 Ausdauer. Ohne Ausdauer hat sie nur ihre Hauptbewegung, kann nicht angreifen und schießt im Kurvenkampf bei 6 einen ab. Kurvenkampf: Gruppen in Kontakt würfeln gleichzeitig, ein Würfel je Jäger; 4 oder 5 schießt einen ab, 6 zwei und würfelt nach. Jede feuert einmal und verteilt Abschüsse gleichmäßig. Eine noch nicht bewegte darf sich lösen, unter einer freien Runde Beschuss, wenn sie nicht die schnellere ist. Eskorten ziehen mit ihrem Schiff und müssen alle gebunden sein, bevor es angegriffen wird. Gegen eine Salve zerstört 5+ eine Rakete (6 würfelt nach), und jeder Abschuss kostet bei einer weiteren 6 einen Jäger; eine Einzelrakete oder ein Punkt Bolzen erfordert eine 6.† Schnell: zieht 36.† Langstrecke: 9 Ausdauer. Schwer: eine 4 verfehlt ihn. Abfang: +1 im Kurvenkampf, kann keine Schiffe angreifen. Angriff: +1 gegen Schiffe. Torpedo: greift einmal ein Schiff an; jede 4+ verursacht ihre Augenzahl, durch Schirme, halb auf Panzerung. Diese beiden schießen nur Jäger ab, einen bei 6. Optionale Moral: eine Gruppe mit Verlusten bleibt auf Abstand, ohne Ausdauerkosten, wenn 1D6 ihre Stärke übertrifft, und kehrt nach drei Fehlschlägen in Folge heim. Optionale Piloten, 1D6 je Gruppe: 6 ist ein Ass (ein Würfel mehr, −1 auf Moralwürfe) und 1 eine Niete (−1 im Kurvenkampf, +1 auf Moralwürfe, Heimkehr nach zwei Fehlschlägen)."
  small craft: Beiboote
  "Write orders in secret, with any launches and FTL jumps.": "Befehle geheim notieren, samt Starts und ÜL-Sprüngen."
  "Roll 1D6 each for initiative; the highest wins.": "Jeder würfelt 1D6 um die Initiative; der Höchste gewinnt."
  "Take turns to move a fighter group, loser first.": "Abwechselnd je eine Jägergruppe bewegen, Verlierer zuerst."
  "Take turns to place a ship’s missile and bolt markers, loser first.": "Abwechselnd Raketen- und Bolzenmarker je eines Schiffs legen, Verlierer zuerst."
  Move all ships.: Alle Schiffe bewegen.
  "Secondary fighter moves; then groups and markers take targets.": "Zweitbewegung der Jäger; dann erhalten Gruppen und Marker Ziele."
  "Dogfights, point defence, fighter morale.": "Kurvenkämpfe, Nahabwehr, Jägermoral."
  "Missiles, bolts and fighters strike.": "Raketen, Bolzen und Jäger schlagen zu."
  "Take turns to fire a ship, winner first. One can die before it fires.": "Abwechselnd mit je einem Schiff feuern, Gewinner zuerst. Eines kann zerstört werden, bevor es feuert."
  "Roll for damage control, and clear spent markers.": "Für Schadensabwehr würfeln, verbrauchte Marker entfernen."
  ? "A ship faces along its course (1 to 12, as on a clock) and keeps its velocity. Each point of thrust changes velocity by 1, or turns one point (30°). 8 P2 +4: 12 means from velocity 8, turn two points to port and add 4, for 12. S is starboard (clockwise). With no legal order, hold course and speed."
  : "Ein Schiff zeigt in Kursrichtung (1 bis 12, wie auf der Uhr) und behält sein Tempo. Jeder Punkt Schub ändert das Tempo um 1 oder wendet um einen Kurspunkt (30°). 8 P2 +4: 12 heißt, bei Tempo 8 zwei Kurspunkte nach Backbord wenden und um 4 auf 12 beschleunigen. S ist Steuerbord (im Uhrzeigersinn). Ohne gültigen Befehl Kurs und Tempo halten."
  Moving: Bewegen
  ? "Make half the turn, go half the new velocity, finish the turn and go the rest. First halves round down. There is no top speed, reversing or collision. Measure in movement units (MU), between stands’ centres."
  : "Die halbe Wende ausführen, das halbe neue Tempo ziehen, die Wende vollenden und den Rest ziehen. Erste Hälften abrunden. Es gibt weder Höchsttempo noch Rückwärtsfahrt noch Kollision. Gemessen wird in Bewegungseinheiten (MU), von Basemitte zu Basemitte."
  Drive: Antrieb
  ? "Half of thrust, rounded down, may go on turning, or all of it with an advanced drive. Thrust 1 turns one point, but not in two turns running. The first failure halves thrust, and the second stops it; thrust 1 stops at the first."
  : "Der halbe Schub, abgerundet, darf zum Wenden dienen, mit verbessertem Antrieb der ganze. Schub 1 wendet um einen Kurspunkt, aber nicht in zwei Zügen nacheinander. Der erste Ausfall halbiert den Schub, der zweite beendet ihn; Schub 1 endet beim ersten."
  ? "Optional. Drift by the old velocity, then follow the orders. MD 4 moves 4 along the facing, up to thrust. Thrusters add half of thrust, rounded down: one rotation to any facing (TP or TS) costs 1, and one push sideways or astern 1 a unit. The line from start to finish, rounded, is the new course and velocity. In Fleet Book 2 thrust pays for all, with any rotations but a push of only 1."
  : "Optional. Um das alte Tempo driften, dann die Befehle ausführen. MD 4 bewegt um 4 in Bugrichtung, höchstens um den Schub. Steuerdüsen geben zusätzlich den halben Schub, abgerundet: Eine Drehung in beliebige Richtung (TP oder TS) kostet 1, ein Stoß seitwärts oder nach achtern 1 je Einheit. Die Linie vom Start zum Ende ergibt gerundet den neuen Kurs und das neue Tempo. In Fleet Book 2 zahlt der Schub alles, mit beliebig vielen Drehungen, aber einem Stoß von nur 1."
  Firing: Feuern
  ? "Each working fire control allows one target a turn; with none, a ship cannot fire. Share weapons freely among those targets. A weapon fires once a turn, at a ship or in defence, and cannot split its dice. A range on the edge of a band is in the nearer one. Main guns cannot fire at fighters."
  : "Jede intakte Feuerleitung erlaubt ein Ziel pro Zug; ohne sie kann ein Schiff nicht feuern. Waffen frei auf diese Ziele verteilen. Eine Waffe feuert einmal pro Zug, auf ein Schiff oder zur Abwehr, und kann ihre Würfel nicht aufteilen. Die Grenze eines Reichweitenbands zählt zum näheren. Hauptgeschütze können nicht auf Jäger feuern."
  ? "Six of 60°, clockwise from the bow: F (dead ahead), FS, AS, A, AP, FP. A target is in just one. Only point defence may fire through the aft arc.† An optional rule lifts that in a turn with no main-drive thrust."
  : "Sechs zu je 60°, vom Bug im Uhrzeigersinn: F (recht voraus), FS, AS, A, AP, FP. Ein Ziel liegt in genau einem. Nur Nahabwehr darf durch den Heckbereich feuern.† Eine optionale Regel hebt das in einem Zug ohne Schub des Hauptantriebs auf."
  Beam dice: Strahlerwürfel
  "4 or 5 scores 1, and 6 scores 2. A level-1 screen stops the 4s; level 2 also cuts a 6 to 1. A natural 6 earns a further die, which ignores modifiers, screens and armour, and can earn another.": "4 oder 5 zählt 1, eine 6 zählt 2. Ein Schirm der Stufe 1 stoppt die 4en; Stufe 2 senkt zudem eine 6 auf 1. Eine natürliche 6 bringt einen weiteren Würfel, der Modifikatoren, Schirme und Panzerung ignoriert und wieder einen bringen kann."
  ? "Mark armour, then the hull from left to right, top row first, at once. The last hull box destroys the ship. Half on armour means that armour takes half of each hit, rounded up,† and the hull the rest."
  : "Sofort erst Panzerung, dann den Rumpf von links nach rechts abstreichen, oberste Reihe zuerst. Das letzte Rumpfkästchen zerstört das Schiff. „Halb auf Panzerung“ heißt, dass die Panzerung die Hälfte jedes Treffers aufnimmt, aufgerundet,† und der Rumpf den Rest."
  Thresholds: Schwellen
  ? "If a ship’s whole attack finishes a hull row, roll a die for each working system. It fails on 6 after row 1, 5+ after row 2 and 4+ after row 3. For several rows, roll for the last, adding 1 for each extra."
  : "Füllt der gesamte Angriff eines Schiffs eine Rumpfreihe, für jedes intakte System einen Würfel werfen. Es fällt nach Reihe 1 bei 6 aus, nach Reihe 2 bei 5+ und nach Reihe 3 bei 4+. Bei mehreren Reihen für die letzte würfeln und je weitere 1 addieren."
  "Share it all out before rolling. Each weapon fires at one group or marker within 6 that is attacking its own ship, and needs no fire control. Spare kills are lost. Nothing may fire into a dogfight.": "Vor dem Würfeln alles zuteilen. Jede Waffe feuert auf eine Gruppe oder einen Marker im Umkreis 6, die ihr eigenes Schiff angreifen, und braucht keine Feuerleitung. Überzählige Abschüsse verfallen. Nichts darf in einen Kurvenkampf feuern."
  PDS dice: PDS-Würfel
  "4 or 5 kills one fighter or missile; 6 kills two and rolls again. A 4 misses heavy fighters. A lone missile† or a point of bolt takes a 6.": "4 oder 5 zerstört einen Jäger oder eine Rakete; 6 zerstört zwei und würfelt nach. Eine 4 verfehlt schwere Jäger. Eine Einzelrakete† oder ein Punkt Bolzen erfordert eine 6."
  ? "Each crew star in an unmarked hull box is a damage control party. Assign them all, up to three to a system, and roll a die for each job: one party mends it on a 6, two on 5+ and three on 4+. Try again each turn. A success undoes one failure of a drive. Hull is never mended."
  : "Jeder Crewstern in einem freien Rumpfkästchen ist ein Reparaturtrupp. Alle zuteilen, bis zu drei je System, und je Auftrag einen Würfel werfen: Ein Trupp repariert bei 6, zwei bei 5+ und drei bei 4+. Jeden Zug ist ein neuer Versuch möglich. Ein Erfolg behebt einen Ausfall eines Antriebs. Rumpf wird nie repariert."
  Core systems: Kernsysteme
  ? "Optional; they need 1 more to fail, and can be mended. Bridge: for 1D6 turns, counting this one (on a 6, for good), the ship holds course and speed and cannot fire, use point defence or launch. Life support: it is a hulk after 1D6 turns. Power core: unless it is dumped, to drift for good, the ship blows up on 5+ as each turn starts (1 less a turn, if abandoned)."
  : "Optional; sie fallen erst bei 1 mehr aus und sind reparierbar. Brücke: 1D6 Züge lang, diesen mitgezählt (bei 6 für immer), hält das Schiff Kurs und Tempo und kann weder feuern noch Nahabwehr einsetzen noch etwas starten. Lebenserhaltung: nach 1D6 Zügen ist es ein Wrack. Energiekern: wird er nicht abgeworfen, sodass das Schiff für immer treibt, explodiert es zu Beginn jedes Zugs bei 5+ (pro Zug 1 weniger, wenn verlassen)."
  Setting up: Aufstellung
  "On a 72 by 48 table, place ships in turn within 6 of your short edge, on any course (12 is ahead), at an agreed velocity.†": "Auf einem Tisch von 72 mal 48 abwechselnd Schiffe bis 6 von der eigenen kurzen Kante aufstellen, mit beliebigem Kurs (12 ist voraus) und vereinbartem Tempo.†"
  Winning: Sieg
  ? "After 6 to 12 turns, the higher score wins. An enemy with hull damage gives a quarter of its points; half if it has lost two rows, or all its thrust, fire controls or lasting weapons; and all if destroyed or gone. Round down.†"
  : "Nach 6 bis 12 Zügen gewinnt die höhere Wertung. Ein Gegner mit Rumpfschaden bringt ein Viertel seiner Punkte; die Hälfte, wenn er zwei Reihen oder allen Schub, alle Feuerleitungen oder alle Dauerwaffen verloren hat; alle, wenn er zerstört oder fort ist. Abrunden.†"
  Basic hull: Grundrumpf
  Main drive: Hauptantrieb
  Streamlining: Stromlinienform
  Regenerating armour: Regenerierende Panzerung
  Flawed design: Konstruktionsmangel
  Continuum: Continuum
  "Rolls its class in beam dice out to 12, and one fewer for each further 12. Each point is a hit of 1D3 (half a D6, rounded up), half on armour. It cannot act as point defence.": "Würfelt bis 12 so viele Strahlerwürfel wie seine Klasse, je weitere 12 einen weniger. Jeder Punkt ist ein Treffer mit 1D3 (halber D6, aufgerundet), halb auf Panzerung. Nicht als Nahabwehr einsetzbar."
  ? "Roll to hit by range. A hit does 1D6 through standard screens, half on armour, with no re-roll. Overload: write it in orders, and not after firing last turn. It uses the next shorter range table and does 1D6+2, of which each layer of armour takes 1. A 1 to hit and then another 1 wrecks the tube. A variable tube is set in orders: long for 1D3, standard for 1D6, or short for 1D6+2 as an overload does, through any screens."
  : "Trefferwurf nach Entfernung. Ein Treffer verursacht 1D6 durch Standardschirme, halb auf Panzerung, ohne Nachwürfeln. Überladung: im Befehl notieren, nicht nach einem Schuss im letzten Zug. Sie nutzt die nächstkürzere Reichweitentabelle und verursacht 1D6+2, wovon jede Panzerschicht 1 aufnimmt. Eine 1 beim Trefferwurf und dann noch eine 1 zerstört das Rohr. Ein variables Rohr wird im Befehl eingestellt: lang für 1D3, Standard für 1D6 oder kurz für 1D6+2 wie bei Überladung, durch alle Schirme."
  ? "Name a system, not a core one. Roll its class in dice out to 12, and one fewer for each further 12. 4+ does 1 damage through screens, armour first. A 6 also knocks the system out for the battle; past 12 that needs level-1 sensors, and past 24 level 2, or two of level 1."
  : "Ein System benennen, kein Kernsystem. Bis 12 so viele Würfel wie die Klasse werfen, je weitere 12 einen weniger. 4+ verursacht 1 Schaden durch Schirme, Panzerung zuerst. Eine 6 schaltet zudem das System für das Gefecht aus; jenseits 12 braucht das Sensoren der Stufe 1, jenseits 24 Stufe 2 oder zwei der Stufe 1."
  "Holds the salvoes of the launchers that it feeds. It is one system for threshold checks, and is lost for good if it fails. Two-stage salvoes need one to themselves.": "Fasst die Salven der Werfer, die es versorgt. Gilt bei Schwellenproben als ein System und ist bei Ausfall endgültig verloren. Zweistufige Salven brauchen ein eigenes."
  ? "One shot. With a working fire control, place a marker in arc within 24 (ER 36) before ships move. It attacks the nearest enemy within 6, for 3D6 through standard screens, half on armour. A PDS kills it on 5+, and a class-1 beam or fighter on a 6."
  : "Ein Schuss. Vor der Schiffsbewegung mit intakter Feuerleitung einen Marker im Feuerbereich bis 24 (ER 36) legen. Er greift den nächsten Gegner im Umkreis 6 an, mit 3D6 durch Standardschirme, halb auf Panzerung. Ein PDS zerstört ihn bei 5+, ein Strahler der Klasse 1 oder ein Jäger bei 6."
  "In a turn of sweeping the ship cannot attack. Roll for each mine within 3: on 1 it attacks the ship, and on 3+ it is cleared.": "In einem Räumzug kann das Schiff nicht angreifen. Für jede Mine im Umkreis 3 würfeln: Bei 1 greift sie das Schiff an, bei 3+ ist sie geräumt."
  advanced: verbessert
  Each allows one target in each step. An advanced one counts as two.: Jede erlaubt ein Ziel in jedem Schritt. Eine verbesserte zählt als zwei.
  "One PDS die a turn, in any arc. It may instead fire at a ship within 6 that has no screen, field or armour left: a 6 does 1 damage.": "Ein PDS-Würfel pro Zug, in jedem Feuerbereich. Darf stattdessen auf ein Schiff im Umkreis 6 feuern, das weder Schirm noch Feld noch Panzerung mehr hat: Eine 6 verursacht 1 Schaden."
  ? "Lends any of the ship’s point defence, but not its beams, to one friend within 6, or to any number if advanced. It may instead fire it at one unengaged group within 6. It is not a fire control, and does not work in a turn of launching or landing."
  : "Leiht beliebige Nahabwehr des Schiffs, aber nicht seine Strahler, einem eigenen Schiff im Umkreis 6, in verbesserter Form beliebig vielen. Darf sie stattdessen auf eine ungebundene Gruppe im Umkreis 6 richten. Zählt nicht als Feuerleitung und wirkt nicht in einem Zug mit Start oder Landung."
  area: Gebiet
  ? "Each generator is a level, up to 2, and is lost on its own. It weakens beam dice, and takes its level from each plasma or antimatter die. An advanced one also counts against submunition and fusion dice, and takes its level from each damage die of a torpedo, missile or wave gun, and from the class that a K-gun doubles on. An area one adds a level to ships within 6, against fire from outside; level 3 scores as 2 and stops re-rolls."
  : "Jeder Generator ist eine Stufe, höchstens 2, und fällt einzeln aus. Schwächt Strahlerwürfel und zieht seine Stufe von jedem Plasma- oder Antimateriewürfel ab. Ein verbesserter zählt auch gegen Submunitions- und Fusionswürfel und zieht seine Stufe von jedem Schadenswürfel eines Torpedos, einer Rakete oder einer Wellenkanone ab sowie von der Klasse, bis zu der eine K-Kanone verdoppelt. Ein Gebietsschirm gibt Schiffen im Umkreis 6 eine Stufe mehr gegen Feuer von außen; Stufe 3 zählt wie 2 und verhindert Nachwürfeln."
  ? "It has two boxes, each checked on its own. With both, write how many turns it will be on, and leave a marker in the ship’s place. The ship cannot fire or be fired at. Go on writing its orders, and plot them all from the marker when it returns. With one box, the ship stays on the table: while it is on, fire at it counts double range and is at −2, re-rolls too, and missiles and craft cannot attack it. It cannot fire, use screens or pass velocity 24."
  : "Hat zwei Kästchen, die einzeln geprüft werden. Mit beiden notieren, wie viele Züge es aktiv ist, und das Schiff durch einen Marker ersetzen. Es kann weder feuern noch beschossen werden. Weiter Befehle schreiben und bei seiner Rückkehr alle vom Marker aus ausführen. Mit einem Kästchen bleibt das Schiff auf dem Tisch: Solange das Feld aktiv ist, zählt für Feuer darauf die doppelte Entfernung und −2, auch beim Nachwürfeln, und Raketen und Kleinschiffe können es nicht angreifen. Es kann weder feuern noch Schirme nutzen noch Tempo 24 überschreiten."
  ? "Level 1 is enhanced, and 2 superior; two of level 1 count as 2. Level 1 lets needles pick out systems to 24, and guns fire astern to 24, hitting only on 6 (a re-roll does 1 on 5, and 2 on 6). Level 2 lets needles do so farther off, and guns fire astern to 36, at −1. They fail more easily: add 1 to their threshold die. A natural 6 is beyond repair. To scan a ship within 54, roll 1D6, at +2 if superior: 3 shows its mass, 4 its drives and screens, 5 all its systems, and 6 its damage."
  : "Stufe 1 ist verstärkt, 2 überlegen; zwei der Stufe 1 zählen als 2. Mit Stufe 1 können Nadelstrahler Systeme bis 24 anvisieren und Geschütze bis 24 nach achtern feuern, wobei nur 6 trifft (ein Nachwurf verursacht 1 bei 5 und 2 bei 6). Mit Stufe 2 können Nadelstrahler das auch weiter weg und Geschütze bis 36 nach achtern feuern, mit −1. Sie fallen leichter aus: 1 zu ihrem Schwellenwurf addieren. Eine natürliche 6 ist irreparabel. Um ein Schiff im Umkreis 54 zu scannen, 1D6 würfeln, +2 wenn überlegen: 3 zeigt seine Masse, 4 Antriebe und Schirme, 5 alle Systeme und 6 seine Schäden."
  ? "Each level, up to 3, takes 1 from the reach of missiles and craft, but not of rockets or guns. The level-2 system covers friends within 6, but its own ship cannot use fire controls meanwhile. If it is on, either takes 1D6 from a scan, by either side; level 2 does that for friends within 12."
  : "Jede Stufe, höchstens 3, senkt die Angriffsweite von Raketen und Kleinschiffen um 1, nicht aber die von Kleinraketen oder Geschützen. Das System der Stufe 2 deckt eigene Schiffe im Umkreis 6, doch sein Schiff kann solange keine Feuerleitungen nutzen. Ist es aktiv, zieht jedes der beiden 1D6 von einem Scan ab, gleich welcher Seite; Stufe 2 tut das für eigene Schiffe im Umkreis 12."
  ? "Holds one group. To launch or land, the ship holds course and speed; a new group moves first, at half distance. Without launch tubes, each bay can launch a group a turn, and half as many can land. To re-arm, roll 1D6: on 1 the group is out for the battle, on 2 to 5 it can launch two turns after landing, and on 6 next turn. Fighters inside a lost bay are lost, and the ship holds a group fewer. Scramble: if fighters come to attack a carrier that used no thrust, roll 1D6. On 1 a bay and its group are out until mended; on 4 one group launches after the attack; on 5 one, and on 6 two, launch in time."
  : "Fasst eine Gruppe. Zum Starten oder Landen hält das Schiff Kurs und Tempo; eine neue Gruppe zieht zuerst, mit halber Weite. Ohne Startröhren kann jeder Hangar eine Gruppe pro Zug starten, halb so viele können landen. Zum Neubewaffnen 1D6 würfeln: Bei 1 fällt die Gruppe für das Gefecht aus, bei 2 bis 5 kann sie zwei Züge nach der Landung starten, bei 6 im nächsten Zug. Jäger in einem verlorenen Hangar sind verloren, und das Schiff fasst eine Gruppe weniger. Alarmstart: fliegen Jäger einen Träger an, der keinen Schub genutzt hat, 1D6 würfeln. Bei 1 fallen ein Hangar und seine Gruppe bis zur Reparatur aus; bei 4 startet eine Gruppe nach dem Angriff; bei 5 startet eine rechtzeitig, bei 6 zwei."
  Tender bay: Tenderhangar
  ratio: Verhältnis
  capacity: Kapazität
  ? "Roll to hit by range; standard screens do not help. A hit does the gun’s class, doubled if a second die is at most the class and not a 6. Armour takes only 1 point of each hit. Class 1 may instead roll a PDS die at −1, but not astern or at a plasma bolt. Flak: in step 3, with a fire control, place a marker within 18 (short 12, long 24). Craft and missiles that pass within 2 of it take the gun’s class in PDS dice, at −1."
  : "Trefferwurf nach Entfernung; Standardschirme helfen nicht. Ein Treffer verursacht Schaden in Höhe der Klasse, verdoppelt, wenn ein zweiter Würfel höchstens die Klasse und keine 6 zeigt. Panzerung nimmt nur 1 Punkt jedes Treffers auf. Klasse 1 darf stattdessen einen PDS-Würfel mit −1 würfeln, aber nicht nach achtern oder gegen Plasmabolzen. Flak: in Schritt 3 mit einer Feuerleitung einen Marker bis 18 legen (kurz 12, lang 24). Kleinschiffe und Raketen, die ihn im Umkreis 2 passieren, erleiden so viele PDS-Würfel wie die Klasse der Kanone, mit −1."
  ? "One shot, with no fire control. It kills 1D6 fighters (half as many heavy ones, rounded up, or one more if light), or scores 1D6 hits on a missile or salvo. A plasma bolt loses 1 strength on 4 or 5, and 2 on 6. It can cover a friend within 6 without an ADFC, but on a 1 the friend takes 1 damage. At gunboats, or at a ship within 6, it rolls one beam die, through screens."
  : "Ein Schuss, ohne Feuerleitung. Zerstört 1D6 Jäger (halb so viele schwere, aufgerundet, bei leichten einen mehr) oder erzielt 1D6 Treffer auf eine Rakete oder Salve. Ein Plasmabolzen verliert 1 Stärke bei 4 oder 5 und 2 bei 6. Kann ohne ADFC ein eigenes Schiff im Umkreis 6 decken, doch bei 1 erleidet dieses 1 Schaden. Gegen Kanonenboote oder ein Schiff im Umkreis 6 würfelt sie einen Strahlerwürfel, durch Schirme."
  "Set each to C, M or L before the battle. C rolls 6 beam dice out to 12, M rolls 2 out to 24, and L rolls 1 out to 48. It may instead roll one PDS die within its arcs, whatever its setting.": "Jeden vor dem Gefecht auf C, M oder L stellen. C würfelt 6 Strahlerwürfel bis 12, M würfelt 2 bis 24 und L würfelt 1 bis 48. Darf in jeder Einstellung stattdessen einen PDS-Würfel in seinen Feuerbereichen würfeln."
  ? "Fires every other turn. Before ships move, place a marker in arc within 30, with a strength equal to the class. Ships within 6 may fire point defence at it. Then every ship within 6, friends too, takes 1D6 for each strength left, armour first. Each level of screens takes 1 from each die. A fighter group loses 1D6 for each die; missiles and gunboats there die. Shaped: write it in orders. It rolls to hit as a pulse torpedo does, for 1D3 a class less advanced screens, half on armour."
  : "Feuert jeden zweiten Zug. Vor der Schiffsbewegung einen Marker im Feuerbereich bis 30 legen, mit Stärke gleich der Klasse. Schiffe im Umkreis 6 dürfen mit Nahabwehr darauf feuern. Dann erleidet jedes Schiff im Umkreis 6, auch eigene, 1D6 je verbliebener Stärke, Panzerung zuerst. Jede Schirmstufe zieht 1 von jedem Würfel ab. Eine Jägergruppe verliert 1D6 je Würfel; Raketen und Kanonenboote dort werden zerstört. Gerichtet: im Befehl notieren. Trefferwurf wie ein Pulstorpedo, mit 1D3 je Klasse abzüglich verbesserter Schirme, halb auf Panzerung."
  stealth field: Stealth-Feld
  "A level of stealth while it works. It adds to a stealth hull, up to level 2.": "Eine Stufe Stealth, solange intakt. Addiert sich zu einem Stealth-Rumpf, bis Stufe 2."
  holofield: Holofeld
  ? "Against fire from beyond 6, beam dice and their re-rolls score 1 on a 5 or 6, plasma dice are at −1, other direct fire adds 12 to its range, and needle beams fail. Missiles and fighters lose 1 of reach. It is no help against gravitic guns or area weapons, and cannot be used with screens or other fields."
  : "Bei Feuer von jenseits 6 zählen Strahlerwürfel und ihre Nachwürfe 1 bei 5 oder 6, Plasmawürfel haben −1, anderes direktes Feuer addiert 12 zur Entfernung, und Nadelstrahler versagen. Raketen und Jäger verlieren 1 Angriffsweite. Hilft nicht gegen Gravitationskanonen oder Flächenwaffen und ist nicht mit Schirmen oder anderen Feldern nutzbar."
  cloaking device: Tarnvorrichtung
  "While it is on, fire at the ship counts double range and is at −2, re-rolls too, and missiles and craft cannot attack it. It cannot fire, use screens or pass velocity 24.": "Solange sie aktiv ist, zählt für Feuer auf das Schiff die doppelte Entfernung und −2, auch beim Nachwürfeln, und Raketen und Kleinschiffe können es nicht angreifen. Es kann weder feuern noch Schirme nutzen noch Tempo 24 überschreiten."
  tuffley cloak: Tuffley-Tarnung
  "Write how many turns it will be on, and leave a marker in the ship’s place. The ship cannot fire or be fired at. Go on writing its orders, and plot them all from the marker when it returns.": "Notieren, wie viele Züge sie aktiv ist, und das Schiff durch einen Marker ersetzen. Es kann weder feuern noch beschossen werden. Weiter Befehle schreiben und bei seiner Rückkehr alle vom Marker aus ausführen."
  dummy marker: Scheinmarker
  "A marker that is given orders as a ship is, and is removed as soon as it is scanned.": "Ein Marker, der wie ein Schiff Befehle erhält und entfernt wird, sobald er gescannt ist."
  shipyard: Werft
  Builds and mends ships between battles. It does nothing in one.: Baut und repariert Schiffe zwischen Gefechten. Im Gefecht ohne Wirkung.
  jump gate: Sprungtor
  "Sends ships, up to its rated mass, through a jump.": Schickt Schiffe bis zur Nennmasse durch einen Sprung.
  decoy: Köder
  "While the ship is hidden, its marker passes for a cruiser or a capital ship, by its type. A scan shows the truth.": "Solange das Schiff verborgen ist, gilt sein Marker je nach Typ als Kreuzer oder Großkampfschiff. Ein Scan zeigt die Wahrheit."
  suicide charge: Selbstzerstörungsladung
  ? "Write it in orders; it goes off before step 13. It does 3D6 to all within 1, 2D6 within 2 and 1D6 within 3, and its own hull takes 3D6. It fails less easily: take 1 from its threshold die. While it is out, it goes off on 5+ as each turn ends."
  : "Im Befehl notieren; sie zündet vor Schritt 13. Sie verursacht 3D6 an allem im Umkreis 1, 2D6 im Umkreis 2 und 1D6 im Umkreis 3, und der eigene Rumpf erleidet 3D6. Sie fällt seltener aus: 1 von ihrem Schwellenwurf abziehen. Solange sie ausgefallen ist, zündet sie am Ende jedes Zugs bei 5+."
  Hired damage control: Zusatz-Reparaturtrupp
  "One more damage control party. It cannot be mended, or aimed at.": Ein weiterer Reparaturtrupp. Kann weder repariert noch anvisiert werden.
  "One party, to board an enemy or fight off boarders. It cannot be mended, or aimed at.": "Ein Trupp, der Gegner entert oder Enterer abwehrt. Kann weder repariert noch anvisiert werden."
  launch tube: Startröhre
  catapult: Katapult
  "Each working tube launches or lands one group a turn. With catapults, the ship may use thrust as it launches.": Jede intakte Röhre startet oder landet eine Gruppe pro Zug. Mit Katapulten darf das Schiff beim Start Schub nutzen.
  gunboat rack: Kanonenbootgestell
  "Holds one squadron, but cannot re-arm it.": "Fasst eine Staffel, kann sie aber nicht neu bewaffnen."
  boat bay: Bootshangar
  Carries boats up to its rated mass. Their use is left to your scenario.: Trägt Boote bis zur Nennmasse. Ihren Einsatz regelt das Szenario.
  boarding torpedo magazine: Entertorpedo-Magazin
  torpedoes: Torpedos
  "Each shot of a boarding torpedo launcher uses one torpedo, hit or miss.": "Jeder Schuss eines Entertorpedowerfers verbraucht einen Torpedo, ob er trifft oder nicht."
  "Write its facing, one of its arcs, with the orders. Its weapons fire through that arc only, at one target. If it is knocked out, it sticks.": "Seine Ausrichtung, einen seiner Feuerbereiche, im Befehl notieren. Seine Waffen feuern nur durch diesen Bereich, auf ein Ziel. Fällt er aus, klemmt er."
  EMP projector: EMP-Projektor
  ? "Rolls its class in beam dice out to 12, and one fewer for each further 12. Only advanced screens count. It does no damage: each point is a test, which the firer places on a drive, FTL, fire control, screen, turret, ECM, stealth field, holofield or cloak, several on one if wished. Total the turn’s points on that ship: a test puts the system out on 6 if there is one, 5+ if two and 4+ if more. Add 1 for each hull row lost in steps 11 and 12. It can be mended. Class 1 may instead defend as a class-1 beam does."
  : "Würfelt bis 12 so viele Strahlerwürfel wie seine Klasse, je weitere 12 einen weniger. Nur verbesserte Schirme zählen. Er verursacht keinen Schaden: Jeder Punkt ist eine Probe, die der Schütze auf Antrieb, ÜL, Feuerleitung, Schirm, Turm, ECM, Stealth-Feld, Holofeld oder Tarnung legt, auf Wunsch mehrere auf eines. Die Punkte des Zugs auf dieses Schiff addieren: Eine Probe schaltet das System bei 6 aus, wenn es einer ist, bei 5+, wenn es zwei sind, und bei 4+, wenn es mehr sind. Je in Schritt 11 und 12 verlorener Rumpfreihe 1 addieren. Das System ist reparierbar. Klasse 1 darf stattdessen wie ein Strahler der Klasse 1 verteidigen."
  Transporter beam: Transporterstrahl
  ? "Rolls its class in beam dice out to 12, and one fewer for each further 12. A 6 does not roll again. Each point sends one of your marine or damage control parties aboard. One point a mount may instead send marines to raid a named system, not a core one. Roll 1D6: on 1 nobody goes; on 2 or 3 they die; on 4 they fail, and get home on a further 4+; on 5 they destroy it and die; on 6 they destroy it and return. It cannot be mended in battle."
  : "Würfelt bis 12 so viele Strahlerwürfel wie seine Klasse, je weitere 12 einen weniger. Eine 6 würfelt nicht nach. Jeder Punkt schickt einen eigenen Trupp Marines oder Reparaturtrupp an Bord. Ein Punkt je Lafette darf stattdessen Marines gegen ein benanntes System schicken, kein Kernsystem. Dazu 1D6 würfeln: Bei 1 geht niemand; bei 2 oder 3 fallen sie; bei 4 scheitern sie und kehren bei einer weiteren 4+ heim; bei 5 zerstören sie es und fallen; bei 6 zerstören sie es und kehren zurück. Es ist im Gefecht nicht reparierbar."
  Gravitic gun: Gravitationskanone
  "Rolls its class in beam dice out to 12, and one fewer for each further 12. A 6 does not roll again. Each point does 1 damage for every full 6 of the target’s velocity, up to 4.": "Würfelt bis 12 so viele Strahlerwürfel wie ihre Klasse, je weitere 12 einen weniger. Eine 6 würfelt nicht nach. Jeder Punkt verursacht 1 Schaden je volle 6 Tempo des Ziels, höchstens 4."
  heavy graser: Schwerer Graser
  "Rolls its class in beam dice out to 18, and one fewer for each further 18. Each point is a hit of 1D6, half on armour. Only a high-intensity one rolls 6s again.": "Würfelt bis 18 so viele Strahlerwürfel wie seine Klasse, je weitere 18 einen weniger. Jeder Punkt ist ein Treffer mit 1D6, halb auf Panzerung. Nur ein hochintensiver würfelt 6en nach."
  plasma cannon: Plasmakanone
  "Rolls its class in dice out to 12, and one fewer for each further 12. Each does its face less 2, and less the level of screens. A 6 rolls again, for its face less 2, past screens and armour.": "Würfelt bis 12 so viele Würfel wie ihre Klasse, je weitere 12 einen weniger. Jeder verursacht seine Augenzahl minus 2 und minus Schirmstufe. Eine 6 würfelt nach, für Augenzahl minus 2, an Schirmen und Panzerung vorbei."
  phaser: Phaser
  ? "Rolls its class in beam dice out to 12, and one fewer for each further 12. Each point is a hit of 1D3 (half a D6, rounded up), half on armour. It may instead roll one PDS die. With an advanced fire control it may fire as a needle beam of its class: 4+ does 1, and 6 also knocks out a named system. Or it may tie that control up to act as an ADS: two PDS dice within 6, or one within 12."
  : "Würfelt bis 12 so viele Strahlerwürfel wie seine Klasse, je weitere 12 einen weniger. Jeder Punkt ist ein Treffer mit 1D3 (halber D6, aufgerundet), halb auf Panzerung. Darf stattdessen einen PDS-Würfel würfeln. Mit verbesserter Feuerleitung darf er als Nadelstrahler seiner Klasse feuern: 4+ verursacht 1, und 6 schaltet zudem ein benanntes System aus. Oder er belegt diese Feuerleitung und dient als ADS: zwei PDS-Würfel bis 6 oder einer bis 12."
  gatling battery: Gatling-Batterie
  "6 beam dice out to 12. It may instead roll one PDS die, within its arcs.": 6 Strahlerwürfel bis 12. Darf stattdessen einen PDS-Würfel in ihren Feuerbereichen würfeln.
  particle array: Partikelphalanx
  "2 beam dice out to 24. It may instead roll one PDS die, within its arcs.": 2 Strahlerwürfel bis 24. Darf stattdessen einen PDS-Würfel in ihren Feuerbereichen würfeln.
  meson projector: Mesonenprojektor
  "1 beam die out to 48. It may instead roll one PDS die, within its arcs.": 1 Strahlerwürfel bis 48. Darf stattdessen einen PDS-Würfel in seinen Feuerbereichen würfeln.
  fusion array: Fusionsphalanx
  "Set it to flare or torpedo before the battle; changing costs a turn without firing. Its table gives the roll to hit, and then the beam dice of a hit. Only advanced screens count.": "Vor dem Gefecht auf Fackel oder Torpedo stellen; Umstellen kostet einen Zug ohne Feuer. Ihre Tabelle nennt den Trefferwurf und dann die Strahlerwürfel eines Treffers. Nur verbesserte Schirme zählen."
  flare: Fackel
  spinal beam: Axialstrahler
  ? "12 beam dice at each thing in its path. It needs a fire control, and fires every other turn along a strip aimed within a 30° arc ahead: 24 long and 1 wide if short, 36 and 1.5 if medium, 48 and 2 if long. Stealth and holofields do not help. Next turn the ship cannot thrust, turn or charge its FTL."
  : "12 Strahlerwürfel auf alles in seiner Bahn. Braucht eine Feuerleitung und feuert jeden zweiten Zug entlang eines Streifens, der in einem 30°-Bereich voraus gerichtet wird: 24 lang und 1 breit (kurz), 36 und 1,5 (mittel), 48 und 2 (lang). Stealth und Holofelder helfen nicht. Im nächsten Zug kann das Schiff weder Schub geben noch wenden noch den ÜL laden."
  spinal plasma: Axialplasma
  ? "6 dice at each thing in its path. Each does its face less 2, and less the level of screens; a 6 rolls again. It needs a fire control, and fires every other turn along a strip aimed within a 30° arc ahead: 24 long and 1 wide if short, 36 and 1.5 if medium, 48 and 2 if long. Stealth and holofields do not help. Next turn the ship cannot thrust, turn or charge its FTL."
  : "6 Würfel auf alles in seiner Bahn. Jeder verursacht seine Augenzahl minus 2 und minus Schirmstufe; eine 6 würfelt nach. Braucht eine Feuerleitung und feuert jeden zweiten Zug entlang eines Streifens, der in einem 30°-Bereich voraus gerichtet wird: 24 lang und 1 breit (kurz), 36 und 1,5 (mittel), 48 und 2 (lang). Stealth und Holofelder helfen nicht. Im nächsten Zug kann das Schiff weder Schub geben noch wenden noch den ÜL laden."
  spinal singularity: Axialsingularität
  ? "2 beam dice at each thing in its path, through all screens, with no re-rolls. Each point does 1D6 for every 50 mass of the target, rounded up,† of which armour takes only 1; or 1 to craft and missiles. It needs a fire control, and fires every other turn along a strip aimed within a 30° arc ahead: 24 long and 1 wide if short, 36 and 1.5 if medium, 48 and 2 if long. Stealth and holofields do not help. Next turn the ship cannot thrust, turn or charge its FTL."
  : "2 Strahlerwürfel auf alles in ihrer Bahn, durch alle Schirme, ohne Nachwürfeln. Jeder Punkt verursacht 1D6 je 50 Masse des Ziels, aufgerundet,† wovon Panzerung nur 1 aufnimmt; an Kleinschiffen und Raketen 1. Braucht eine Feuerleitung und feuert jeden zweiten Zug entlang eines Streifens, der in einem 30°-Bereich voraus gerichtet wird: 24 lang und 1 breit (kurz), 36 und 1,5 (mittel), 48 und 2 (lang). Stealth und Holofelder helfen nicht. Im nächsten Zug kann das Schiff weder Schub geben noch wenden noch den ÜL laden."
  Area defence system: Gebietsabwehrsystem
  "Two PDS dice within 6, which may be split, or one within 12, in its arcs. Against a ship with no screen, field or armour left, a 6 does 1 damage.": "Zwei PDS-Würfel bis 6, auch aufgeteilt, oder einer bis 12, in seinen Feuerbereichen. Gegen ein Schiff, das weder Schirm noch Feld noch Panzerung mehr hat, gibt es 1 Schaden bei einer 6."
  grapeshot: Kartätsche
  "One shot of point defence: four PDS dice.": "Ein Schuss Nahabwehr: vier PDS-Würfel."
  rocket pod: Kleinraketenwerfer
  ? "One shot of two rockets. Roll to hit by range in step 3, at −1 against gunboats. Those that hit face point defence as salvo missiles do,† and strike in step 10 for 1D3 (half a D6, rounded up) each, half on armour. Only advanced screens count."
  : "Ein Schuss mit zwei Kleinraketen. Trefferwurf nach Entfernung in Schritt 3, mit −1 gegen Kanonenboote. Die treffenden müssen wie Salvenraketen durch die Nahabwehr† und schlagen in Schritt 10 mit je 1D3 (halber D6, aufgerundet) ein, halb auf Panzerung. Nur verbesserte Schirme zählen."
  antimatter missile: Antimaterierakete
  ? "One shot. Place a marker in arc within 18 before ships move; it attacks the nearest enemy within 6. It does 3D6 within 1 of its target, 2D6 within 2 and 1D6 within 3, less the level of screens from each die, half on armour. Each point defence hit (5+) takes away a die and 1 of radius. If it fails a threshold check, it does 1D6 to its own hull and to all within 1."
  : "Ein Schuss. Vor der Schiffsbewegung einen Marker im Feuerbereich bis 18 legen; er greift den nächsten Gegner im Umkreis 6 an. Sie verursacht 3D6 im Umkreis 1 um ihr Ziel, 2D6 im Umkreis 2 und 1D6 im Umkreis 3, je Würfel minus Schirmstufe, halb auf Panzerung. Jeder Nahabwehrtreffer (5+) nimmt ihr einen Würfel und 1 Radius. Fällt sie bei einer Schwellenprobe aus, verursacht sie 1D6 am eigenen Rumpf und an allem im Umkreis 1."
  boarding torpedo launcher: Entertorpedowerfer
  "Roll to hit by range, through standard screens. A hit does 1 to the hull, past armour, and two parties of marines board. Each shot uses a torpedo.": "Trefferwurf nach Entfernung, durch Standardschirme. Ein Treffer verursacht 1 am Rumpf, an der Panzerung vorbei, und zwei Trupps Marines entern. Jeder Schuss verbraucht einen Torpedo."
  robot: Roboter
  ftl: ÜL
  ? "A group needs no orders. It moves 24, with a secondary move of 12, and attacks one ship within 6 in its front 180°: a beam die for each survivor of point defence. It has 6 endurance. Each turn of combat and each secondary move costs 1 endurance. With none left a group has only its main move, cannot attack, and in a dogfight kills one on a 6. Dogfight: groups in contact roll at once, a die a fighter; 4 or 5 kills one, and 6 kills two and rolls again. Each group fires once, sharing kills evenly. A group yet to move may break off, but unless it is the faster the enemy gets a free round. Escorts move with their ship, and each must be engaged before other attackers can strike it. A group that attacked a ship or its escort last turn may pursue, and so move with it. Against a salvo each fighter kills one on 5+ (6 rolls again), and each kill costs a fighter on a further 6; a lone missile or a point of plasma bolt takes a 6. Fast: moves 36. Long-range: 9 endurance. Heavy: −1 to fire at it. Light: eight to a group, 4 endurance, +1 to fire at it. Interceptor: +1 in a dogfight, −2 at ships. Attack: +1 at ships, and cannot stop missiles. This and the next six types are at −2 in a dogfight. Torpedo: once, each 4+ does the number rolled, through screens, half on armour. Its guns are at −2, and cannot stop missiles. Graser: 1D3 a point, half on armour, for 2 endurance. Plasma: each die does its face less 2 and screens, for 2 endurance. MKP: once, 4 or 5 is a hit and 6 two, each of 4 damage, 1 on armour. Missile: once, from 12; 1D6 lock on, less fighters lost, for 1D6 each, half on armour; point defence fires at the salvo. MKP and missile types have guns, at −2. Assault: see Boarding. Cannon: no re-rolls, and only advanced screens count. Multi-role: standard, interceptor or attack, chosen anew on re-arming. Robot: no morale test, and its secondary move comes at the end of step 4. FTL: may start within 6 of its carrier, with 1 endurance spent. Optional morale: a group with losses holds off, at no endurance, if 1D6 beats its strength."
  : "Eine Gruppe braucht keine Befehle. Sie zieht 24, mit Zweitbewegung 12, und greift ein Schiff im Umkreis 6 in ihren vorderen 180° an: ein Strahlerwürfel je Überlebendem der Nahabwehr. Sie hat 6 Ausdauer. Jeder Kampfzug und jede Zweitbewegung kostet 1 Ausdauer. Ohne Ausdauer hat sie nur ihre Hauptbewegung, kann nicht angreifen und schießt im Kurvenkampf bei 6 einen ab. Kurvenkampf: Gruppen in Kontakt würfeln gleichzeitig, ein Würfel je Jäger; 4 oder 5 schießt einen ab, 6 zwei und würfelt nach. Jede Gruppe feuert einmal und verteilt Abschüsse gleichmäßig. Eine noch nicht bewegte Gruppe darf sich lösen, doch ist sie nicht die schnellere, erhält der Gegner eine freie Runde. Eskorten ziehen mit ihrem Schiff, und jede muss gebunden sein, bevor andere Angreifer es treffen können. Eine Gruppe, die im letzten Zug ein Schiff oder seine Eskorte angegriffen hat, darf es verfolgen und zieht dann mit ihm. Gegen eine Salve zerstört jeder Jäger bei 5+ eine Rakete (6 würfelt nach), und jeder Abschuss kostet bei einer weiteren 6 einen Jäger; eine Einzelrakete oder ein Punkt Plasmabolzen erfordert eine 6. Schnell: zieht 36. Langstrecke: 9 Ausdauer. Schwer: −1 für Feuer auf ihn. Leicht: acht je Gruppe, 4 Ausdauer, +1 für Feuer auf ihn. Abfang: +1 im Kurvenkampf, −2 gegen Schiffe. Angriff: +1 gegen Schiffe, kann keine Raketen abfangen. Dieser und die nächsten sechs Typen haben −2 im Kurvenkampf. Torpedo: einmalig verursacht jede 4+ ihre Augenzahl, durch Schirme, halb auf Panzerung. Seine Bordwaffen haben −2 und können keine Raketen abfangen. Graser: 1D3 je Punkt, halb auf Panzerung, für 2 Ausdauer. Plasma: jeder Würfel verursacht seine Augenzahl minus 2 und Schirme, für 2 Ausdauer. MKP: einmalig ist 4 oder 5 ein Treffer und 6 zwei, mit je 4 Schaden, 1 auf Panzerung. Rakete: einmalig, aus 12; 1D6 schalten auf, abzüglich verlorener Jäger, mit je 1D6, halb auf Panzerung; die Nahabwehr feuert auf die Salve. MKP- und Raketentypen haben Bordwaffen, mit −2. Sturm: siehe Entern. Kanone: kein Nachwürfeln, und nur verbesserte Schirme zählen. Mehrzweck: Standard, Abfang oder Angriff, beim Neubewaffnen neu gewählt. Roboter: keine Moralprobe, Zweitbewegung am Ende von Schritt 4. Überlicht: darf im Umkreis 6 um seinen Träger beginnen, mit 1 verbrauchter Ausdauer. Optionale Moral: eine Gruppe mit Verlusten bleibt auf Abstand, ohne Ausdauerkosten, wenn 1D6 ihre Stärke übertrifft."
  Gunboat squadron: Kanonenbootstaffel
  submunition: Submunition
  rocket: Kleinrakete
  ads: ADS
  gatling: Gatling
  mkp: MKP
  scatterpack: Streupaket
  plasma bomber: Plasmabomber
  protection: Schutz
  ecm: ECM
  ? "A squadron moves 18, with a secondary move of 9, and has 6 endurance. For 1 it attacks one ship within 12, in step 10. Each boat has, by type: Beam, 2 beam dice. Plasma, graser or needle, one of class 1. Gatling, 6 beam dice to 6, 2 to 12, or a PDS. Pulse torpedo or class-2 K-gun, hitting on 2+, 3+, 4+ to 4, 8, 12. Submunition, two packs of 3 dice to 6 or 2 to 12. MKP or scatterpack, two packs. Missile, one salvo: 1D6 lock on, at most 4,† for 1D6 each, half on armour. Rocket, four: 2+ to 6, 3+ to 12, for 1D3. Point defence, two PDS, or ADS, one; both with an ADFC. Plasma bomber, two class-1 bolts, dropped where it stands. Both packs or bolts may fire at once."
  : "Eine Staffel zieht 18, mit Zweitbewegung 9, und hat 6 Ausdauer. Für 1 greift sie in Schritt 10 ein Schiff im Umkreis 12 an. Jedes Boot hat, je nach Typ: Strahler, 2 Strahlerwürfel. Plasma, Graser oder Nadel, eine Waffe der Klasse 1. Gatling, 6 Strahlerwürfel bis 6, 2 bis 12 oder ein PDS. Pulstorpedo oder K-Kanone der Klasse 2, Treffer bei 2+, 3+, 4+ bis 4, 8, 12. Submunition, zwei Pakete mit 3 Würfeln bis 6 oder 2 bis 12. MKP oder Streupaket, zwei Pakete. Rakete, eine Salve: 1D6 schalten auf, höchstens 4,† mit je 1D6, halb auf Panzerung. Kleinrakete, vier: 2+ bis 6, 3+ bis 12, mit 1D3. Nahabwehr, zwei PDS, oder ADS, eines; beide mit ADFC. Plasmabomber, zwei Bolzen der Klasse 1, am eigenen Standort abgeworfen. Beide Pakete oder Bolzen dürfen zugleich feuern."
  Write orders in secret.: Befehle geheim notieren.
  "Launch missiles and craft, loser first.": "Raketen und Kleinschiffe starten, Verlierer zuerst."
  "Move craft, loser first.": "Kleinschiffe bewegen, Verlierer zuerst."
  Secondary moves.: Zweitbewegungen.
  Point craft and markers at their targets.: Kleinschiffe und Marker auf ihre Ziele richten.
  Craft fight craft and missiles.: Kleinschiffe bekämpfen Kleinschiffe und Raketen.
  Point defence.: Nahabwehr.
  "Missiles and craft strike, with threshold checks.": "Raketen und Kleinschiffe schlagen zu, mit Schwellenproben."
  "Ships fire, winner first, but all fire is simultaneous.": "Schiffe feuern, Gewinner zuerst, doch alles Feuer gilt als gleichzeitig."
  Boarding.: Entern.
  Threshold checks.: Schwellenproben.
  Roll for damage control.: Für Schadensabwehr würfeln.
  Power cores.: Energiekerne.
  ? "A ship faces along its course (1 to 12, as on a clock) and keeps its velocity. Each point of thrust changes velocity by 1, or turns one point (30°). 8P2+4: 12 means from velocity 8, turn two points to port and add 4, ending at 12. S is starboard, or clockwise. P1 S1 turns once before moving and once at half way, and pays for both. Roll takes a point of turning, and swaps port and starboard arcs until it is done again. With no legal order, go straight on."
  : "Ein Schiff zeigt in Kursrichtung (1 bis 12, wie auf der Uhr) und behält sein Tempo. Jeder Punkt Schub ändert das Tempo um 1 oder wendet um einen Kurspunkt (30°). 8P2+4: 12 heißt, bei Tempo 8 zwei Kurspunkte nach Backbord wenden und um 4 auf 12 beschleunigen. S ist Steuerbord, also im Uhrzeigersinn. P1 S1 wendet einmal vor der Bewegung und einmal auf halbem Weg und zahlt beides. Eine Rolle kostet einen Punkt Wendeschub und vertauscht Backbord- und Steuerbordbereiche bis zur nächsten Rolle. Ohne gültigen Befehl geht es geradeaus weiter."
  ? "Each working fire control allows one target in each step; with none, a ship cannot fire. Share weapons freely among those targets. A weapon fires once a turn, and cannot split its dice. The edge of a range band is in the nearer one. With a fire control, guns may fire at a group that is not engaged: a die a weapon, and 6 kills one. The group may spend 1 endurance to evade for the turn."
  : "Jede intakte Feuerleitung erlaubt ein Ziel in jedem Schritt; ohne sie kann ein Schiff nicht feuern. Waffen frei auf diese Ziele verteilen. Eine Waffe feuert einmal pro Zug und kann ihre Würfel nicht aufteilen. Die Grenze eines Reichweitenbands zählt zum näheren. Mit einer Feuerleitung dürfen Geschütze auf eine ungebundene Gruppe feuern: ein Würfel je Waffe, und 6 schießt einen ab. Die Gruppe darf für 1 Ausdauer den Zug über ausweichen."
  ? "Six of 60°, clockwise from the bow: F (dead ahead), FS, AS, A, AP, FP. If a target is on the line, roll odds or evens. Only point defence, and guns with better sensors, may fire through the aft arc. Optional: any weapon may, in a turn with no main-drive thrust; and guns in a target’s aft arc ignore its armour."
  : "Sechs zu je 60°, vom Bug im Uhrzeigersinn: F (recht voraus), FS, AS, A, AP, FP. Liegt ein Ziel auf der Linie, gerade oder ungerade auswürfeln. Nur Nahabwehr und Geschütze mit besseren Sensoren dürfen durch den Heckbereich feuern. Optional: jede Waffe darf es in einem Zug ohne Schub des Hauptantriebs; und Geschütze im Heckbereich eines Ziels ignorieren dessen Panzerung."
  "Mark armour first, then the hull from left to right, top row first. The last hull box destroys the ship. Half on armour means that armour takes half of each hit, rounded up, and the hull the rest.": "Erst Panzerung, dann den Rumpf von links nach rechts abstreichen, oberste Reihe zuerst. Das letzte Rumpfkästchen zerstört das Schiff. „Halb auf Panzerung“ heißt, dass die Panzerung die Hälfte jedes Treffers aufnimmt, aufgerundet, und der Rumpf den Rest."
  ? "When a hull row is finished, roll a die for each working system. It fails on 6 after row 1, 5+ after row 2 and 4+ after row 3 (and any later one†). One check covers steps 11 and 12. For several rows, roll for the last, and add 1 for each extra row."
  : "Ist eine Rumpfreihe voll, für jedes intakte System einen Würfel werfen. Es fällt nach Reihe 1 bei 6 aus, nach Reihe 2 bei 5+ und nach Reihe 3 (und jeder späteren†) bei 4+. Eine Probe gilt für Schritt 11 und 12. Bei mehreren Reihen für die letzte würfeln und je weitere Reihe 1 addieren."
  "4 or 5 kills one fighter or missile; 6 kills two and rolls again. Heavy craft give −1, and light ones +1. A heavy missile is killed on 5+. Only a 6 kills a gunboat, or takes 1 from a plasma bolt.": "4 oder 5 zerstört einen Jäger oder eine Rakete; 6 zerstört zwei und würfelt nach. Schwere Kleinschiffe geben −1, leichte +1. Eine schwere Rakete wird bei 5+ zerstört. Nur eine 6 zerstört ein Kanonenboot oder nimmt einem Plasmabolzen 1."
  ? "Each crew star in an unmarked hull box is a damage control party. Assign them all, up to three to a system, and mend it on a roll of their number or less. Try again each turn. A success undoes one failure of a drive. Hull is never mended."
  : "Jeder Crewstern in einem freien Rumpfkästchen ist ein Reparaturtrupp. Alle zuteilen, bis zu drei je System; es ist repariert, wenn der Wurf höchstens ihre Anzahl zeigt. Jeden Zug ist ein neuer Versuch möglich. Ein Erfolg behebt einen Ausfall eines Antriebs. Rumpf wird nie repariert."
  ? "Optional; they need 1 more to fail, and can be mended. Bridge: for 1D6 turns, counting this one (on a 6, for good), the ship holds course and speed and cannot fire, use point defence or launch. Life support: the ship is a hulk after 1D6 turns. Power core: the ship blows up on 5+ in step 15. Dump the core to stop that, and drift for good. Optionally, its blast does 1D6 for each full 25 mass to all within 3, through standard screens, half on armour."
  : "Optional; sie fallen erst bei 1 mehr aus und sind reparierbar. Brücke: 1D6 Züge lang, diesen mitgezählt (bei 6 für immer), hält das Schiff Kurs und Tempo und kann weder feuern noch Nahabwehr einsetzen noch etwas starten. Lebenserhaltung: nach 1D6 Zügen ist das Schiff ein Wrack. Energiekern: das Schiff explodiert in Schritt 15 bei 5+. Wer den Kern abwirft, verhindert das und treibt für immer. Optional verursacht die Explosion 1D6 je volle 25 Masse an allem im Umkreis 3, durch Standardschirme, halb auf Panzerung."
  ? "The table is 72 by 48, and course 12 points away from your own edge. Take turns to place a ship. Meeting: within 6 of opposite short edges, on any course. Converging: within 6 of opposite long edges, up to half way, on course 11, 12 or 1. Attack: the defender first, anywhere in its half, and the attacker enters at the far edge. A ship that leaves the table has retreated."
  : "Der Tisch misst 72 mal 48, und Kurs 12 zeigt von der eigenen Kante weg. Abwechselnd je ein Schiff aufstellen. Begegnung: bis 6 von gegenüberliegenden kurzen Kanten, mit beliebigem Kurs. Annäherung: bis 6 von gegenüberliegenden langen Kanten, höchstens bis zur Mitte, mit Kurs 11, 12 oder 1. Angriff: zuerst der Verteidiger, beliebig in seiner Hälfte; der Angreifer kommt über die ferne Kante. Ein Schiff, das den Tisch verlässt, hat sich zurückgezogen."
  ? "After 6 to 12 turns, the higher score wins. Score a quarter of the points of each enemy with hull damage; half, if it has lost two rows, or all its thrust, fire controls or lasting weapons; and all, if it is destroyed, captured, gone or still cloaked. Round down."
  : "Nach 6 bis 12 Zügen gewinnt die höhere Wertung. Jeder Gegner mit Rumpfschaden bringt ein Viertel seiner Punkte; die Hälfte, wenn er zwei Reihen oder allen Schub, alle Feuerleitungen oder alle Dauerwaffen verloren hat; alle, wenn er zerstört, gekapert, fort oder noch getarnt ist. Abrunden."
  Emergency thrust: Notschub
  ? "Optional. A ship may use half as much thrust again, rounded down, or more than half on turning. Roll a beam die, with no re-roll, for each of those and each earlier use. A total of 1 to 3 is a drive hit, and 4+ is two. On 2+ the order fails, and is plotted again."
  : "Optional. Ein Schiff darf die Hälfte mehr Schub nutzen, abgerundet, oder mehr als die Hälfte zum Wenden. Für jedes von beidem und jeden früheren Einsatz einen Strahlerwürfel ohne Nachwürfeln werfen. Eine Summe von 1 bis 3 ist ein Antriebstreffer, 4+ sind zwei. Bei 2+ scheitert der Befehl und wird neu geplant."
  Layers: Schichten
  ? "Damage fills the outermost layer that has boxes, then works inward. A re-roll lands one layer deeper, its own re-roll two, and so on to the hull. Half on armour puts that half on the outer layer, and the rest on the next. Where armour takes only 1 point of a hit, each layer with boxes takes 1. At the end of a turn roll for each lost box of regenerating armour: 5+ restores it, and 1 loses it for the battle."
  : "Schaden füllt die äußerste Schicht, die noch Kästchen hat, und geht dann nach innen. Ein Nachwurf landet eine Schicht tiefer, dessen Nachwurf zwei, und so weiter bis zum Rumpf. „Halb auf Panzerung“ legt diese Hälfte auf die äußere Schicht und den Rest auf die nächste. Nimmt Panzerung nur 1 Punkt eines Treffers auf, nimmt jede Schicht mit Kästchen 1 auf. Am Zugende für jedes verlorene Kästchen regenerierender Panzerung würfeln: 5+ stellt es wieder her, bei 1 ist es für das Gefecht verloren."
  ? "Range bands and missile lock-on against the ship shrink to 5/6 at level 1, and 2/3 at level 2. A level-1 hull is lost with row 2; level 2 drops to 1 with row 1, and is lost with row 3. A ship that fires beyond 24 counts as level 1."
  : "Reichweitenbänder und Raketenaufschaltung gegen das Schiff schrumpfen auf 5/6 bei Stufe 1 und 2/3 bei Stufe 2. Ein Rumpf der Stufe 1 verliert die Wirkung mit Reihe 2; Stufe 2 sinkt mit Reihe 1 auf 1 und geht mit Reihe 3 verloren. Ein Schiff, das weiter als 24 feuert, zählt als Stufe 1."
  "Place the marker 16 to 24 away. If no enemy ends within 6, it moves 16 to 24 more next turn, within its own front 60°.": "Den Marker 16 bis 24 entfernt legen. Endet kein Gegner im Umkreis 6, zieht er im nächsten Zug weitere 16 bis 24, innerhalb seiner vorderen 60°."
  Fire at boats: Feuer auf Boote
  "In step 9 each hit from a ship’s gun kills one gunboat, with no damage roll. In step 11 they are shot at as fighters are. Losses are picked at random. Fire at heavy or screened boats is at −1.": "In Schritt 9 zerstört jeder Treffer eines Schiffsgeschützes ein Kanonenboot, ohne Schadenswurf. In Schritt 11 werden sie wie Jäger beschossen. Verluste werden zufällig bestimmt. Feuer auf schwere oder geschirmte Boote hat −1."
  Flaws: Mängel
  "A flawed ship rolls for its flaw in each threshold check, and is destroyed if that fails. Above mass 90 it fails less easily: take 1 from its die.†": "Ein mangelhaftes Schiff würfelt bei jeder Schwellenprobe für seinen Mangel und ist bei Ausfall zerstört. Über Masse 90 fällt es seltener aus: 1 vom Wurf abziehen.†"
  Boarding: Entern
  ? "Parties arrive by transporter, boarding torpedo or assault shuttle. A shuttle that survives point defence lands one on 3+ (marines 2+), or loses it; advanced screens stop them. Each step 12, the attacker sets each boarder on the hull or on the defending marines, and the defender sets each party and marine on a boarder. First the crew roll a die for each boarder that they face: one party kills it on 6, two on 5+, and three on 4+. Then marines and the boarders set on them roll at once, and kill on 4+. Each survivor on the hull marks one box. If that is the last, the ship is captured, and one more point destroys it. Marines and boarders roll in threshold checks that weapons cause, but boarders not in the turn that they arrive."
  : "Trupps kommen per Transporter, Entertorpedo oder Sturmfähre. Eine Fähre, die die Nahabwehr übersteht, setzt bei 3+ (Marines 2+) einen ab oder verliert ihn; verbesserte Schirme halten sie auf. In jedem Schritt 12 setzt der Angreifer jeden Enterer auf den Rumpf oder die verteidigenden Marines an, der Verteidiger jeden Reparaturtrupp und alle Marines auf einen Enterer. Zuerst wirft die Crew einen Würfel je Enterer, dem sie gegenübersteht: Ein Trupp tötet ihn bei 6, zwei bei 5+ und drei bei 4+. Dann würfeln Marines und die auf sie angesetzten Enterer gleichzeitig und töten bei 4+. Jeder Überlebende am Rumpf streicht ein Kästchen ab. Ist es das letzte, ist das Schiff gekapert, und ein weiterer Punkt zerstört es. Marines und Enterer würfeln bei Schwellenproben mit, die Waffen auslösen, Enterer aber nicht im Zug ihrer Ankunft."
  Ramming: Rammen
  "Write it in orders. The ship must end within 2 of its target and roll a 6, and its 1D6 plus thrust must beat the target’s. Each then does 1D6 times its own remaining hull to the other.": "Im Befehl notieren. Das Schiff muss im Umkreis 2 um sein Ziel enden und eine 6 würfeln, und sein 1D6 plus Schub muss den Wert des Ziels übertreffen. Dann fügt jedes dem anderen 1D6 mal den eigenen Restrumpf zu."
  Jumps: Sprünge
  ? "Out: for a turn the ship has no thrust, offensive fire or ADFC. Next turn it goes half its velocity straight on, and is gone. If a ship is within 6, roll 1D6: on 1 it stays; on 2 to 4 it jumps with 1D6 damage; on 5 or 6 it is destroyed, and ships within 6 take 2D6. In: write the turn, point, course and velocity beforehand. Without advanced FTL it lands 1D6 away, on a D12 bearing. If a ship is within 6, it takes 1D6 (on a 6, six times another die), and the others 2D6. Craft and markers there die, and screens and armour do not help."
  : "Absprung: einen Zug lang hat das Schiff weder Schub noch Angriffsfeuer noch ADFC. Im nächsten Zug zieht es sein halbes Tempo geradeaus und ist fort. Ist ein Schiff im Umkreis 6, 1D6 würfeln: Bei 1 bleibt es; bei 2 bis 4 springt es mit 1D6 Schaden; bei 5 oder 6 wird es zerstört, und Schiffe im Umkreis 6 erleiden 2D6. Ankunft: Zug, Ort, Kurs und Tempo vorab notieren. Ohne verbesserten ÜL erscheint es 1D6 entfernt, Richtung nach D12. Ist ein Schiff im Umkreis 6, erleidet das springende 1D6 (bei 6 das Sechsfache eines weiteren Würfels), die anderen 2D6. Kleinschiffe und Marker dort werden zerstört, Schirme und Panzerung helfen nicht."
  Terrain: Gelände
  ? "Planetoids block fire and scans. In a cloud, a ship over velocity 12 takes a beam die, through standard screens. Ships need 4+ to fire into or out of one, and beams, grasers and fighters meet one more level of screen, up to 2. In an asteroid field a ship takes 1D6, past screens and armour, for each full 6 of velocity. In a flare, each fire control and sensor needs 4+ to survive, at +1 for each level of screen."
  : "Planetoiden blockieren Feuer und Scans. In einer Wolke erleidet ein Schiff über Tempo 12 einen Strahlerwürfel, durch Standardschirme. Schiffe brauchen 4+, um hinein- oder hinauszufeuern, und Strahler, Graser und Jäger treffen auf eine Schirmstufe mehr, höchstens 2. In einem Asteroidenfeld erleidet ein Schiff 1D6 je volle 6 Tempo, an Schirmen und Panzerung vorbei. In einer Sonneneruption braucht jede Feuerleitung und jeder Sensor 4+ zum Überstehen, mit +1 je Schirmstufe."
  Cross Dimensions: Cross Dimensions
  "Rolls its class in beam dice out to 18, and one fewer for each further 18, with no re-roll. Each point scored is a hit of 1D6, half on armour. It cannot act as point defence.": "Würfelt bis 18 so viele Strahlerwürfel wie seine Klasse, je weitere 18 einen weniger, ohne Nachwürfeln. Jeder erzielte Punkt ist ein Treffer mit 1D6, halb auf Panzerung. Nicht als Nahabwehr einsetzbar."
  "Roll to hit by range. A hit does 1D6 for each class,† through screens and half on armour, with no re-roll. Each target needs a fire control of its own, which cannot also direct beams.": "Trefferwurf nach Entfernung. Ein Treffer verursacht 1D6 je Klasse,† durch Schirme und halb auf Panzerung, ohne Nachwürfeln. Jedes Ziel braucht eine eigene Feuerleitung, die nicht zugleich Strahler leiten kann."
  Heavy missile: Schwere Rakete
  ? "One shot. Before ships move, place a marker in arc within 24 (ER 36).† It then attacks the nearest enemy within 6, for 3D6 through standard screens, half on armour.† A PDS die kills it on 5+,† and a class-1 beam or fighter on a 6. The reach of an extra stage is left to your rule book."
  : "Ein Schuss. Vor der Schiffsbewegung einen Marker im Feuerbereich bis 24 (ER 36) legen.† Er greift dann den nächsten Gegner im Umkreis 6 an, mit 3D6 durch Standardschirme, halb auf Panzerung.† Ein PDS-Würfel zerstört ihn bei 5+,† ein Strahler der Klasse 1 oder ein Jäger bei 6. Zur Reichweite einer Zusatzstufe siehe Regelbuch."
  ? "Each generator is a level, up to 2, and is lost on its own. It weakens beam dice, and takes its level from each die of a plasma bolt. An advanced one also counts against submunitions and MKPs, and takes its level from each damage die of a missile or lance pod."
  : "Jeder Generator ist eine Stufe, höchstens 2, und fällt einzeln aus. Schwächt Strahlerwürfel und zieht seine Stufe von jedem Würfel eines Plasmabolzens ab. Ein verbesserter zählt auch gegen Submunition und MKP und zieht seine Stufe von jedem Schadenswürfel einer Rakete oder Lanzenkapsel ab."
  "One shot of one beam die, out to 12, with no re-roll. Only advanced screens count. Each point is a hit of 4 damage, of which armour takes only 1.": "Ein Schuss mit einem Strahlerwürfel, bis 12, ohne Nachwürfeln. Nur verbesserte Schirme zählen. Jeder Punkt ist ein Treffer mit 4 Schaden, wovon Panzerung nur 1 aufnimmt."
  "One shot of four PDS dice, with no fire control. It needs an ADFC to cover a friend.": "Ein Schuss mit vier PDS-Würfeln, ohne Feuerleitung. Braucht eine ADFC, um ein anderes eigenes Schiff zu decken."
  ? "Fires every other turn. Before ships move, place a marker in arc within 30, with a strength equal to the class. Ships within 6 may fire point defence at it. Then every ship within 6, friends too, takes 1D6 for each strength left, armour first. Fighters and missiles there are destroyed. Each level of screens takes 1 from each die."
  : "Feuert jeden zweiten Zug. Vor der Schiffsbewegung einen Marker im Feuerbereich bis 30 legen, mit Stärke gleich der Klasse. Schiffe im Umkreis 6 dürfen mit Nahabwehr darauf feuern. Dann erleidet jedes Schiff im Umkreis 6, auch eigene, 1D6 je verbliebener Stärke, Panzerung zuerst. Jäger und Raketen dort werden zerstört. Jede Schirmstufe zieht 1 von jedem Würfel ab."
  Passes for a cruiser or capital ship on sensors. How is left to your rule book.: Erscheint auf Sensoren als Kreuzer oder Großkampfschiff. Näheres siehe Regelbuch.
  A marker that moves as a ship until it is scanned. How is left to your rule book.: "Ein Marker, der sich wie ein Schiff bewegt, bis er gescannt wird. Näheres siehe Regelbuch."
  "Sends ships, up to its rated mass, through a jump. How is left to your rule book.": Schickt Schiffe bis zur Nennmasse durch einen Sprung. Näheres siehe Regelbuch.
  portal: Portal
  kinetic: Kinetik
  also standard: auch Standard
  also attack: auch Angriff
  ? "Mark armour first, from the outermost layer in, and then the hull from left to right, top row first. The last hull box destroys the ship. Half on armour means that each layer takes half of what reaches it, rounded up.†"
  : "Erst Panzerung von der äußersten Schicht nach innen, dann den Rumpf von links nach rechts abstreichen, oberste Reihe zuerst. Das letzte Rumpfkästchen zerstört das Schiff. „Halb auf Panzerung“ heißt, dass jede Schicht die Hälfte dessen aufnimmt, was sie erreicht, aufgerundet.†"
  "4 or 5 kills one fighter or salvo missile; 6 kills two and rolls again. A 4 misses heavy fighters. A heavy missile is killed on 5+.† A 6 takes 1 from a plasma bolt’s strength.": "4 oder 5 zerstört einen Jäger oder eine Salvenrakete; 6 zerstört zwei und würfelt nach. Eine 4 verfehlt schwere Jäger. Eine schwere Rakete wird bei 5+ zerstört.† Eine 6 nimmt einem Plasmabolzen 1 Stärke."
  Second edition: Zweite Edition
  "Roll to hit by range.† A hit does 1D6 through screens. Each target needs a fire control of its own, which cannot also direct beams.": "Trefferwurf nach Entfernung.† Ein Treffer verursacht 1D6 durch Schirme. Jedes Ziel braucht eine eigene Feuerleitung, die nicht zugleich Strahler leiten kann."
  "Name a system on a ship within 9, and a 6 knocks it out. Each system aimed at needs a fire control of its own.†": "Ein System eines Schiffs im Umkreis 9 benennen; eine 6 schaltet es aus. Jedes anvisierte System braucht eine eigene Feuerleitung.†"
  "One shot, at one target: 3 beam dice out to 6, 2 out to 12 or 1 out to 18. They ignore screens.†": "Ein Schuss auf ein Ziel: 3 Strahlerwürfel bis 6, 2 bis 12 oder 1 bis 18. Sie ignorieren Schirme.†"
  ? "One shot. It flies up to 18 a turn for three turns, and attacks a ship that ends its move within 6. Each PDAF or ADAF gets one shot at it. A normal warhead does 2D6 through screens. EMP rolls 1D6 less the screen level: on 3 or 4 each system fails on 5+, and on 5 or 6 on 4+. Needle does 1D6, and knocks out a named system on 4+."
  : "Ein Schuss. Die Rakete fliegt drei Züge lang bis zu 18 pro Zug und greift ein Schiff an, das seine Bewegung im Umkreis 6 beendet. Jede PDAF oder ADAF hat einen Schuss auf sie. Ein normaler Sprengkopf verursacht 2D6 durch Schirme. EMP würfelt 1D6 minus Schirmstufe: Bei 3 oder 4 fällt jedes System bei 5+ aus, bei 5 oder 6 bei 4+. Nadel verursacht 1D6 und schaltet bei 4+ ein benanntes System aus."
  ? "Write it in orders: that turn the ship has no thrust, screens or other fire. A template 2 across sweeps the bow line from 6 to 24, for 6D6. Next turn it is 4 across and goes on to 48, for 4D6; then 6 across to 72, for 2D6.† All that it touches takes the sum, past screens."
  : "Im Befehl notieren: In diesem Zug hat das Schiff weder Schub noch Schirme noch anderes Feuer. Eine Schablone mit Durchmesser 2 überstreicht die Buglinie von 6 bis 24, mit 6D6. Im nächsten Zug misst sie 4 und zieht weiter bis 48, mit 4D6; dann misst sie 6 und zieht bis 72, mit 2D6.† Alles Berührte erleidet die Summe, an Schirmen vorbei."
  ? "It gains 1D6 charge in each turn ordered, may fire from 6, and is then empty. A template sweeps the bow line: 2 across out to 12 for 4D6, 3 across to 24 for 3D6, and 4 across to 36 for 2D6. That turn the ship has no other fire, and no screens ahead."
  : "Lädt in jedem befohlenen Zug 1D6 auf, darf ab 6 feuern und ist dann leer. Eine Schablone überstreicht die Buglinie: Durchmesser 2 bis 12 mit 4D6, 3 bis 24 mit 3D6 und 4 bis 36 mit 2D6. In diesem Zug hat das Schiff kein anderes Feuer und nach vorn keine Schirme."
  "Holds three mines. A mine fires as a B battery, for 2 beam dice, at a ship that comes within 3.†": "Fasst drei Minen. Eine Mine feuert wie eine B-Batterie mit 2 Strahlerwürfeln auf ein Schiff, das ihr auf 3 nahe kommt.†"
  Each lets the ship fire on one target a turn.: Jede erlaubt dem Schiff Feuer auf ein Ziel pro Zug.
  "Weakens beam dice. Each generator is a level, up to 3, and is lost on its own.": "Schwächt Strahlerwürfel. Jeder Generator ist eine Stufe, höchstens 3, und fällt einzeln aus."
  Takes other ships through an FTL jump. How many is left to your rule book.: Nimmt andere Schiffe durch einen ÜL-Sprung mit. Zur Anzahl siehe Regelbuch.
  "Holds one group of six. A carrier launches two groups a turn and any other ship one. Any ship lands one.†": "Fasst eine Sechsergruppe. Ein Träger startet zwei Gruppen pro Zug, jedes andere Schiff eine. Jedes Schiff landet eine.†"
  A battery: A-Batterie
  "Rolls 3 beam dice out to 12, 2 out to 24 and 1 out to 36.": "Würfelt 3 Strahlerwürfel bis 12, 2 bis 24 und 1 bis 36."
  B battery: B-Batterie
  "Rolls 2 beam dice out to 12, and 1 out to 24.": Würfelt 2 Strahlerwürfel bis 12 und 1 bis 24.
  C battery: C-Batterie
  "Rolls 1 beam die out to 12. It may instead fire within 6, where 5+ kills one fighter and 6 a missile. One working fire control serves all such shots.": "Würfelt 1 Strahlerwürfel bis 12. Darf stattdessen im Umkreis 6 feuern, wobei 5+ einen Jäger und 6 eine Rakete zerstört. Eine intakte Feuerleitung genügt für alle solchen Schüsse."
  AA megabattery: AA-Megabatterie
  "Rolls 4 beam dice out to 18, 3 out to 36 and 2 out to 54. Two or more 1s in one shot burn it out for the battle.": "Würfelt 4 Strahlerwürfel bis 18, 3 bis 36 und 2 bis 54. Bei zwei oder mehr 1en in einem Schuss brennt sie für das Gefecht durch."
  "One flak die a turn, at fighters or a missile that attack its own ship.": "Ein Flakwürfel pro Zug, auf Jäger oder eine Rakete, die das eigene Schiff angreifen."
  "One flak die a turn, at any group within 6, at one that attacks a friend within 6, or at a missile.": "Ein Flakwürfel pro Zug, auf eine beliebige Gruppe im Umkreis 6, auf eine, die ein eigenes Schiff im Umkreis 6 angreift, oder auf eine Rakete."
  Damage control party: Reparaturtrupp
  "One more party, beside those that the ship has free. Once lost, it is lost for good.": "Ein weiterer Trupp neben denen, die das Schiff gratis hat. Sein Verlust ist endgültig."
  ? "A group needs no orders. It moves 12 (fast 18), and attacks one ship ahead within 6: a beam die for each fighter, and screens count. It has three turns of combat (long-range five), and is lost if it is not home three turns after the last. In a dogfight each rolls a flak die.† Heavy: a 4 misses it. Interceptor: +1 in a dogfight, and cannot attack ships. Attack: +1 at ships. Torpedo: one attack in all; each 4+ does the number rolled, through screens. Those two kill one fighter on a 6 only."
  : "Eine Gruppe braucht keine Befehle. Sie zieht 12 (schnell 18) und greift ein Schiff voraus im Umkreis 6 an: ein Strahlerwürfel je Jäger, Schirme zählen. Sie hat drei Kampfzüge (Langstrecke fünf) und ist verloren, wenn sie drei Züge nach dem letzten nicht zurück ist. Im Kurvenkampf wirft jeder einen Flakwürfel.† Schwer: eine 4 verfehlt ihn. Abfang: +1 im Kurvenkampf, kann keine Schiffe angreifen. Angriff: +1 gegen Schiffe. Torpedo: nur ein einziger Angriff; jede 4+ verursacht ihre Augenzahl, durch Schirme. Diese beiden schießen nur bei 6 einen Jäger ab."
  "Move fighter groups and missiles.†": "Jägergruppen und Raketen bewegen.†"
  "Fire flak, then fighters and missiles strike.†": "Flak feuert, dann schlagen Jäger und Raketen zu.†"
  "Take turns to fire one ship.† Damage applies at once, so a ship can die before it fires.": "Abwechselnd mit je einem Schiff feuern.† Schaden gilt sofort, ein Schiff kann also zerstört werden, bevor es feuert."
  "Half of thrust, rounded up, may go on turning. The first failure halves thrust, and the second stops it.": "Der halbe Schub, aufgerundet, darf zum Wenden dienen. Der erste Ausfall halbiert den Schub, der zweite beendet ihn."
  ? "Each working fire control allows one target a turn; with none, a ship cannot fire. Share weapons freely among those targets. A weapon fires once a turn, at a ship or in defence, and cannot split its dice. A range on the edge of a band is in the nearer one. Only PDAF, ADAF and C batteries can fire at fighters or missiles."
  : "Jede intakte Feuerleitung erlaubt ein Ziel pro Zug; ohne sie kann ein Schiff nicht feuern. Waffen frei auf diese Ziele verteilen. Eine Waffe feuert einmal pro Zug, auf ein Schiff oder zur Abwehr, und kann ihre Würfel nicht aufteilen. Die Grenze eines Reichweitenbands zählt zum näheren. Nur PDAF, ADAF und C-Batterien können auf Jäger oder Raketen feuern."
  "Four of 90°, clockwise from the bow: F (dead ahead), S, A and P. A target is in just one. Only PDAF and ADAF may fire through the aft arc.": "Vier zu je 90°, vom Bug im Uhrzeigersinn: F (recht voraus), S, A und P. Ein Ziel liegt in genau einem. Nur PDAF und ADAF dürfen durch den Heckbereich feuern."
  "4 or 5 scores 1, and 6 scores 2, with no re-roll.† A level-1 screen stops the 4s; level 2 also cuts a 6 to 1; and at level 3 only a 6 scores, for 1.†": "4 oder 5 zählt 1, eine 6 zählt 2, ohne Nachwürfeln.† Ein Schirm der Stufe 1 stoppt die 4en; Stufe 2 senkt zudem eine 6 auf 1; bei Stufe 3 zählt nur eine 6, und zwar 1.†"
  "Mark the hull from left to right, top row first. The last box destroys the ship.": "Den Rumpf von links nach rechts abstreichen, oberste Reihe zuerst. Das letzte Kästchen zerstört das Schiff."
  ? "When a row is finished, roll a die for each working system. It fails on the number at the end of that row.† If one attack finishes several rows, roll once for the last of them, and add 1 for each extra row.†"
  : "Ist eine Reihe voll, für jedes intakte System einen Würfel werfen. Es fällt bei der Zahl am Ende dieser Reihe aus.† Füllt ein Angriff mehrere Reihen, einmal für die letzte würfeln und je weitere Reihe 1 addieren.†"
  ? "An escort of mass 6 or more† has one damage control party, a cruiser two and a capital ship three. As a turn ends each party rolls its own die, and mends its system on a 6. A drive comes back by halves. What a needle destroys is lost for good."
  : "Ein Geleitschiff ab Masse 6† hat einen Reparaturtrupp, ein Kreuzer zwei und ein Großkampfschiff drei. Am Zugende wirft jeder Trupp seinen eigenen Würfel und repariert sein System bei 6. Ein Antrieb kehrt in Hälften zurück. Was ein Nadelstrahler zerstört, ist endgültig verloren."
  Flak dice: Flakwürfel
  "4 or 5 kills one fighter, and 6 kills two.† A missile is killed only on a 6.": "4 oder 5 zerstört einen Jäger, 6 zwei.† Eine Rakete wird nur bei 6 zerstört."
  "Kra’Vak": "Kra’Vak"
  "An advanced drive may spend all its thrust on turning. The first failure halves thrust, and the second stops it; thrust 1 stops at the first.": "Ein verbesserter Antrieb darf allen Schub zum Wenden nutzen. Der erste Ausfall halbiert den Schub, der zweite beendet ihn; Schub 1 endet beim ersten."
  Morale: Moral
  "Kra’Vak fighters have a morale rule of their own, which is left to your rule book.": "Jäger der Kra’Vak haben eine eigene Moralregel, siehe Regelbuch."
  Phalon: Phalon
  Shell: Schale
  ? "The shell is armour in layers. Damage fills the outermost layer that has boxes, then works inward. A re-roll lands one layer deeper, its own re-roll two, and so on to the hull. Half on armour puts that half on the outer layer, and the rest on the next. Where armour takes only 1 point of a hit, each layer with boxes takes 1."
  : "Die Schale ist Panzerung in Schichten. Schaden füllt die äußerste Schicht, die noch Kästchen hat, und geht dann nach innen. Ein Nachwurf landet eine Schicht tiefer, dessen Nachwurf zwei, und so weiter bis zum Rumpf. „Halb auf Panzerung“ legt diese Hälfte auf die äußere Schicht und den Rest auf die nächste. Nimmt Panzerung nur 1 Punkt eines Treffers auf, nimmt jede Schicht mit Kästchen 1 auf."
  "Sa’Vasku": "Sa’Vasku"
  ? "Thrust costs the Move power in the ship’s table, and may all go on turning. The first failure makes it dearer, and the second stops the node. An FTL jump takes Move power equal to the FTL node’s mass."
  : "Schub kostet die Bewegungsenergie aus der Tabelle des Schiffs und darf ganz zum Wenden dienen. Der erste Ausfall verteuert ihn, der zweite legt den Knoten still. Ein ÜL-Sprung kostet Bewegungsenergie in Höhe der Masse des ÜL-Knotens."
  "With each turn’s orders, share the ship’s power among Move, Attack, Defence and Repair. What is not spent is lost.": "Mit den Befehlen jedes Zugs die Energie des Schiffs auf Bewegung, Angriff, Abwehr und Reparatur verteilen. Ungenutztes verfällt."
  Biomass: Biomasse
  "Biomass is the hull, and carapace one layer of armour. Spent biomass comes off the far end of the track, and costs no threshold check or generator. The ship dies when spent and damaged boxes meet.": "Biomasse ist der Rumpf, der Panzer eine Schicht Panzerung. Verbrauchte Biomasse wird vom hinteren Ende der Leiste gestrichen und kostet weder Schwellenprobe noch Generator. Das Schiff stirbt, wenn verbrauchte und beschädigte Kästchen zusammentreffen."
  Healing: Heilung
  "In place of damage control, spend Repair power equal to a lost system’s mass, and roll. 4+ mends it, and uses 1 biomass. Each system gets one try a turn, and generators can be regrown.": "Statt Schadensabwehr Reparaturenergie in Höhe der Masse eines verlorenen Systems ausgeben und würfeln. 4+ repariert es und verbraucht 1 Biomasse. Jedes System hat einen Versuch pro Zug, und Generatoren können nachwachsen."
  Carapace: Panzer
  Drive node: Antriebsknoten
  FTL node: ÜL-Knoten
  Arc Lightning: Kettenblitz
  "A 6 does not roll again: it makes an arc die. Share these evenly among other enemies within 6 and in sight of the target. They score as beam dice, and never arc again.": "Eine 6 würfelt nicht nach: Sie erzeugt einen Blitzwürfel. Diese gleichmäßig auf andere Gegner im Umkreis 6 und in Sicht des Ziels verteilen. Sie zählen wie Strahlerwürfel und springen nie erneut über."
  Heavy arc lightning: Schwerer Kettenblitz
  "Each point is a hit of 1D6, half on armour. A 6 makes an arc die; share these evenly among other enemies within 6 and in sight of the target. They hit as hard, and never arc again.": "Jeder Punkt ist ein Treffer mit 1D6, halb auf Panzerung. Eine 6 erzeugt einen Blitzwürfel; diese gleichmäßig auf andere Gegner im Umkreis 6 und in Sicht des Ziels verteilen. Sie treffen ebenso hart und springen nie erneut über."
  Arc dice: Blitzwürfel
  ? "Arc lightning rolls as a beam of its class does (the heavy kind in bands of 18), but is never point defence. A 6 does its usual damage and makes one arc die, with no re-roll. Arc dice need no fire control, and ignore the firer’s range and arcs. Each meets its new target’s screens and armour, and neither re-rolls nor arcs again."
  : "Ein Kettenblitz würfelt wie ein Strahler seiner Klasse (der schwere in Bändern von 18), dient aber nie als Nahabwehr. Eine 6 verursacht den üblichen Schaden und erzeugt einen Blitzwürfel, ohne Nachwürfeln. Blitzwürfel brauchen keine Feuerleitung und ignorieren Reichweite und Feuerbereiche des Schützen. Jeder trifft auf Schirme und Panzerung seines neuen Ziels, würfelt nicht nach und springt nicht erneut über."
  Sharing arcs: Blitze verteilen
  ? "The firer places any remainder. With no ship to take them they are lost. Finish each target, arcs and all, before the next. A target that dies still throws its arcs. A dead ship cannot be given any, and dice given to a ship that then dies are wasted."
  : "Einen Rest verteilt der Schütze. Gibt es kein Schiff dafür, verfallen sie. Jedes Ziel samt Blitzen vor dem nächsten abhandeln. Auch von einem Ziel, das zerstört wird, springen die Blitze über. Ein Wrack kann keine erhalten, und Würfel für ein Schiff, das dann zerstört wird, verfallen."
  Talon: Talon
  Terran: Terraner
  "Range 1 to 3. Each rolls a die, and does the damage listed for that face.": "Reichweite 1 bis 3. Jede Waffe wirft einen Würfel und verursacht den Schaden, der für diese Augenzahl angegeben ist."
  "Range 2 to 4, so never at an adjacent ship. Each rolls to hit, for 4 damage.": "Reichweite 2 bis 4, also nie auf ein benachbartes Schiff. Je ein Trefferwurf, für 4 Schaden."
  Wave-motion gun: Wellenbewegungskanone
  "Range 2 to 4, so never at an adjacent ship. Each rolls to hit, for 10 damage.": "Reichweite 2 bis 4, also nie auf ein benachbartes Schiff. Je ein Trefferwurf, für 10 Schaden."
  disruptor: Disruptor
  "Range 1 to 4. Each rolls to hit, for 2 damage.": "Reichweite 1 bis 4. Je ein Trefferwurf, für 2 Schaden."
  "Launched at a target at range 1 to 4, it then seeks at speed 6: a hex in every impulse. It does 2 damage when it arrives, with no roll. It reloads without AP.": "Wird auf ein Ziel in Entfernung 1 bis 4 gestartet und verfolgt es mit Tempo 6: ein Feld in jedem Impuls. Verursacht beim Eintreffen 2 Schaden, ohne Wurf. Lädt ohne AP nach."
  fusion cannon: Fusionskanone
  battery: Batterie
  "Stores 1 AP, which can be spent in an impulse that gives the ship none.": "Speichert 1 AP zum Ausgeben in einem Impuls, der dem Schiff keine gibt."
  afterburner: Nachbrenner
  "Once, and without AP, move one hex in an impulse in which the ship is not due to. The move may include a turn.": "Einmalig und ohne AP ein Feld ziehen, in einem Impuls, in dem das Schiff nicht dran ist. Die Bewegung darf eine Wende enthalten."
  "A round is impulses A to F, then the Power Phase. In each impulse the side with the initiative takes a whole turn, and then the other side does.": "Eine Runde besteht aus den Impulsen A bis F und der Energiephase. In jedem Impuls macht die Seite mit der Initiative einen ganzen Zug, dann die andere."
  Remove shield reinforcements that expire now.: Jetzt ablaufende Schildverstärkungen entfernen.
  "Spend Available Power (AP), ships in any order.": "Verfügbare Energie (AP) ausgeben, Schiffe in beliebiger Reihenfolge."
  Move each ship that is due to.: "Jedes Schiff bewegen, das dran ist."
  Fire any charged groups that you wish.: Beliebige geladene Gruppen abfeuern.
  "A ship gains 1 AP in each impulse that lists its power, and moves in each that lists its speed.": "Ein Schiff erhält 1 AP in jedem Impuls, der seine Energie nennt, und zieht in jedem, der sein Tempo nennt."
  Spending AP: AP ausgeben
  ? "1 AP buys one of these. Charge a yellow box of one group. Pull the turn marker in, by one hex.† Sideslip: the next move goes to a forward side hex, without turning. Bid for the initiative, which you take when the impulse ends. Defend the initiative, cancelling one such bid.† Reinforce a shield, one to a side: it stops 1 damage, until the same impulse of the next round.† Store it in a battery."
  : "1 AP kauft eines der Folgenden. Ein gelbes Kästchen einer Gruppe laden. Den Wendemarker um ein Feld heranziehen.† Versetzen: die nächste Bewegung führt ohne Wende in ein Feld schräg voraus. Auf die Initiative bieten, die man am Ende des Impulses erhält. Die Initiative verteidigen und so ein solches Gebot aufheben.† Einen Schild verstärken, einmal je Seite: Das stoppt 1 Schaden, bis zum selben Impuls der nächsten Runde.† In einer Batterie speichern."
  ? "A ship that is due to move must go one hex. To turn, swing one hexside and then move, and put a marker as many hexes ahead as the turn radius. The ship cannot turn again until it reaches the marker.†"
  : "Ein Schiff, das dran ist, muss ein Feld ziehen. Zum Wenden um eine Feldseite drehen, dann ziehen und einen Marker so viele Felder voraus legen, wie der Wenderadius beträgt. Das Schiff kann erst wieder wenden, wenn es den Marker erreicht.†"
  Charging: Laden
  "A group fires when its bar is full, and never on part of one. One red box fills free each round, and 1 AP fills a yellow box. Firing empties the bar.†": "Eine Gruppe feuert nur mit voller Leiste, nie mit einem Teil davon. Jede Runde füllt sich ein rotes Kästchen gratis, und 1 AP füllt ein gelbes. Feuern leert die Leiste.†"
  ? "The target must be in one of the group’s arcs: front, left, right or rear. Every weapon of the group fires once. Roll a die for each, and read the weapon table at that range in hexes. Add up all of one ship’s damage on a target.† It comes off any reinforcement, then the facing shield, then the hull.† Shields do not come back during a battle.†"
  : "Das Ziel muss in einem Feuerbereich der Gruppe liegen: vorn, links, rechts oder hinten. Jede Waffe der Gruppe feuert einmal. Für jede einen Würfel werfen und die Waffentabelle bei der Entfernung in Feldern ablesen. Allen Schaden eines Schiffs an einem Ziel addieren.† Er trifft erst eine etwaige Verstärkung, dann den zugewandten Schild, dann den Rumpf.† Schilde erholen sich im Gefecht nicht.†"
  Enemy missiles: Feindliche Raketen
  "They can be fired on, and 2 damage destroys one.†": "Sie können beschossen werden; 2 Schaden zerstören eine.†"
  "Mark boxes in order; the last one destroys the ship. The power penalty in force is that of the first unmarked box.† The boxes’ penalties do not add up.": "Kästchen der Reihe nach abstreichen; das letzte zerstört das Schiff. Es gilt der Energieabzug des ersten freien Kästchens.† Die Abzüge der Kästchen addieren sich nicht."
  Power Phase: Energiephase
  "Pick each ship’s row of its power curve: power, speed and turn radius for the next round. It may move one row up or down.† Take its penalties from the power. Power below zero destroys the ship.": "Für jedes Schiff die Zeile seiner Energiekurve wählen: Energie, Tempo und Wenderadius für die nächste Runde. Es darf eine Zeile nach oben oder unten wechseln.† Seine Abzüge von der Energie abziehen. Energie unter null zerstört das Schiff."
  ? "Roll 2D6 as soon as a critical box is marked, before the rest of the damage. Extra hull damage can call for another roll. A starred effect ends on a 6, tried once an impulse; the others last. The weapon group that is lost is a random one. Turn radius +1 can come twice. Power −1 starts at the next Power Phase, and adds to earlier ones and to the hull’s penalty."
  : "Sobald ein kritisches Kästchen abgestrichen wird, 2D6 würfeln, noch vor dem restlichen Schaden. Zusätzlicher Rumpfschaden kann einen weiteren Wurf auslösen. Ein Effekt mit Sternchen endet bei 6, mit einem Versuch pro Impuls; die anderen bleiben. Die verlorene Waffengruppe wird zufällig bestimmt. Wenderadius +1 kann zweimal eintreten. Energie −1 gilt ab der nächsten Energiephase und addiert sich zu früheren Abzügen und dem des Rumpfs."
  Shields down: Schilde aus
  "All damage goes to the hull, and shield boxes are kept.": "Aller Schaden trifft den Rumpf, die Schildkästchen bleiben erhalten."
  Helm down: Ruder aus
  No turn or sideslip.: Weder Wende noch Versetzen.
  "No batteries either, and the curve cannot change. Afterburners still work.": "Auch keine Batterien, und die Kurve lässt sich nicht ändern. Nachbrenner funktionieren weiter."
  Retreat: Rückzug
  ? "A ship leaves the battle by FTL, so one with no FTL cannot retreat. One with no weapons still can, or can spend its power on the initiative. When a retreat is declared and made is left to your rule book."
  : "Ein Schiff verlässt das Gefecht per ÜL, ohne ÜL gibt es also keinen Rückzug. Eines ohne Waffen kann sich noch zurückziehen oder seine Energie für die Initiative ausgeben. Wann ein Rückzug angesagt und ausgeführt wird, steht im Regelbuch."
  "Victory, setting up and the first initiative are left to your scenario. Ships sharing a hex, fighters, bases and terrain are left to your rule book.": "Sieg, Aufstellung und erste Initiative regelt das Szenario. Zu Schiffen im selben Feld, Jägern, Basen und Gelände siehe Regelbuch."
  Hull pattern: Rumpfmuster
  Turning: Wenden
  3 more hull: 3 Rumpfschaden mehr
  Shields down*: Schilde aus*
  Helm down*: Ruder aus*
  Helm: Ruder
  Lose a group: Gruppe verloren
  Turn radius +1: Wenderadius +1
  Turn +1: Wende +1
  "Power −1": "Energie −1"
  "+1 hull, no FTL": "+1 Rumpfschd., kein ÜL"
  No AP*: Keine AP*
  Ship explodes: Schiff explodiert
  Delta Vector: Delta Vector
  slots: Plätze
  pulse laser: Pulslaser
  "A laser: measure to the ship itself. It is weaker beyond half range.†": "Ein Laser: zum Schiff selbst messen. Jenseits halber Reichweite schwächer.†"
  laser: Laser
  beam laser: Strahllaser
  "A long-range laser: measure to the ship itself. It is weaker beyond half range.†": "Ein Langstreckenlaser: zum Schiff selbst messen. Jenseits halber Reichweite schwächer.†"
  "A long-range kinetic gun: measure to the target’s vector marker.": "Ein Kinetikgeschütz großer Reichweite: zum Vektormarker des Ziels messen."
  minigun: Minigun
  "A short-range kinetic gun: measure to the target’s vector marker.": "Ein Kinetikgeschütz kurzer Reichweite: zum Vektormarker des Ziels messen."
  shotgun: Schrotkanone
  "A point-blank kinetic gun: measure to the target’s vector marker.": "Ein Kinetikgeschütz für nächste Nähe: zum Vektormarker des Ziels messen."
  "Place it within range of your vector marker. It attacks each enemy that starts in or crosses its radius of 3.†": "In Reichweite des eigenen Vektormarkers legen. Greift jeden Gegner an, der im Radius 3 beginnt oder ihn durchquert.†"
  "Place it within range of your vector marker. It attacks each enemy that starts in or crosses its radius of 4.†": "In Reichweite des eigenen Vektormarkers legen. Greift jeden Gegner an, der im Radius 4 beginnt oder ihn durchquert.†"
  "Place it within range of your vector marker. It attacks each enemy that starts in or crosses its radius of 2.†": "In Reichweite des eigenen Vektormarkers legen. Greift jeden Gegner an, der im Radius 2 beginnt oder ihn durchquert.†"
  thrusters: Schubdüsen
  "Their first effect halves the ship’s thrust, and their last stops it.": "Ihr erster Effekt halbiert den Schub des Schiffs, ihr letzter beendet ihn."
  "Their first effect halves detection and command range. Their last ends offensive reactions, brings a command penalty and puts special systems out.": "Ihr erster Effekt halbiert Ortungs- und Kommandoreichweite. Ihr letzter beendet offensive Reaktionen, bringt einen Kommandoabzug und schaltet Sondersysteme aus."
  "Its first effect halves thrust or shields, as the owner chooses. Its last leaves no shields, and thrust 1.": Der erste Effekt halbiert nach Wahl des Besitzers Schub oder Schilde. Der letzte lässt keine Schilde und Schub 1.
  "Its first effect is a penalty to crew rolls. Its last destroys the ship, which may explode.": "Der erste Effekt ist ein Abzug auf Crewwürfe. Der letzte zerstört das Schiff, das dabei explodieren kann."
  weak spot: Schwachstelle
  One hit blows the ship up. The harm to ships nearby is left to the players.: Ein Treffer sprengt das Schiff. Den Schaden an nahen Schiffen bestimmen die Spieler.
  weight: Gewicht
  build: Bauart
  "Who acts when is left to the players. For a ship:†": "Wer wann handelt, bestimmen die Spieler. Für ein Schiff:†"
  Move it.: Bewegen.
  "Fire its weapons, one at a time.": Seine Waffen einzeln abfeuern.
  "Roll on each target’s chart, and apply the effects.": Auf der Tabelle jedes Ziels würfeln und die Effekte anwenden.
  ? "Each ship has a vector marker, and its course is the line from the ship to the marker. Distances are in inches. How thrust shifts the marker, reactions and crew rolls are left to the game’s own rules."
  : "Jedes Schiff hat einen Vektormarker, und sein Kurs ist die Linie vom Schiff zum Marker. Entfernungen sind in Zoll. Wie Schub den Marker verschiebt sowie Reaktionen und Crewwürfe stehen in den Regeln des Spiels."
  ? "There are no arcs. Each weapon is a whole battery, and its family says how to measure its range. Use the target’s defence against that family. Every weapon’s dice, range and step, and a laser’s loss beyond half range, are Hullbox’s own.†"
  : "Es gibt keine Feuerbereiche. Jede Waffe ist eine ganze Batterie, und ihre Familie bestimmt, wie die Entfernung gemessen wird. Es gilt die Abwehr des Ziels gegen diese Familie. Würfel, Reichweite und Stufe jeder Waffe sowie der Abzug eines Lasers jenseits halber Reichweite stammen von Hullbox.†"
  Standard fire: Standardfeuer
  ? "Roll the hit die: each point over evasion is a hit, up to 3. Roll the damage die for each hit: each point over defence is a roll on the target’s chart, which ticks one box. So a 6 against evasion 4 is two hits, and damage of 3 and 6 against defence 4 is two chart rolls."
  : "Den Trefferwürfel werfen: Jeder Punkt über Ausweichen ist ein Treffer, höchstens 3. Je Treffer den Schadenswürfel werfen: Jeder Punkt über der Abwehr ist ein Wurf auf der Tabelle des Ziels, der ein Kästchen abstreicht. Eine 6 gegen Ausweichen 4 ergibt also zwei Treffer, und Schaden von 3 und 6 gegen Abwehr 4 zwei Tabellenwürfe."
  "Under standard fire, a target adds 1 to its evasion for each full 3 inches of its speed, up to 1 against a light weapon, 2 a medium and 4 a heavy.†": "Bei Standardfeuer addiert ein Ziel 1 auf Ausweichen je volle 3 Zoll Tempo, höchstens 1 gegen eine leichte Waffe, 2 gegen eine mittlere und 4 gegen eine schwere.†"
  Charts: Tabellen
  ? "Roll the chart’s die, and tick a box of that row. A superficial face does nothing. An odds-and-evens chart needs no roll: an odd to-hit roll strikes weapons, and an even one thrusters. A hit on a full row goes to the next row with a free box.† A ship with every box ticked is destroyed; so is one lost when all is damaged, once every system has been hit."
  : "Den Würfel der Tabelle werfen und ein Kästchen dieser Zeile abstreichen. Ein Kratzer bewirkt nichts. Eine Gerade-ungerade-Tabelle braucht keinen Wurf: Ein ungerader Trefferwurf trifft Waffen, ein gerader Schubdüsen. Ein Treffer auf eine volle Zeile geht in die nächste mit freiem Kästchen.† Sind alle Kästchen abgestrichen, ist das Schiff zerstört; ebenso eines mit „Verloren, wenn alles beschädigt“, sobald jedes System getroffen wurde."
  Effects: Effekte
  ? "A row’s first effect starts when half its boxes, rounded up, are ticked, and its last when all are. A row of one box has only the last. Where a row can explode, roll 1D6 when it reaches that effect: the ship blows up on a 6, or on 5+ if its chart has one stage of effect.† With spare modules, an effect on the whole ship waits for the last copy.†"
  : "Der erste Effekt einer Zeile beginnt, wenn die Hälfte ihrer Kästchen, aufgerundet, abgestrichen ist, der letzte, wenn es alle sind. Eine Zeile mit einem Kästchen hat nur den letzten. Kann eine Zeile explodieren, beim Erreichen dieses Effekts 1D6 würfeln: Das Schiff explodiert bei 6, oder bei 5+, wenn seine Tabelle nur eine Effektstufe hat.† Mit Ersatzmodulen tritt ein Effekt auf das ganze Schiff erst beim letzten Exemplar ein.†"
  Halving: Halbieren
  "Half fire is half of a row’s weapons, rounded up.† Halved thrust and shields round down.†": "Halbes Feuer ist die Hälfte der Waffen einer Zeile, aufgerundet.† Halbierter Schub und halbierte Schilde werden abgerundet.†"
  "They count only against step dice, where a ship adds all its shield points to its defence step against every attack.†": "Sie zählen nur bei Stufenwürfeln; dort addiert ein Schiff gegen jeden Angriff alle Schildpunkte zu seiner Abwehrstufe.†"
  Victory and setting up are left to your scenario.: Sieg und Aufstellung regelt das Szenario.
  "−1 to its rolls": "−1 auf seine Würfe"
  light: leicht
  Frame: Rahmen
  Chart: Tabelle
  Lost when all is damaged: "Verloren, wenn alles beschädigt"
  Evasion: Ausweichen
  Half thrust: Halber Schub
  No thrust: Kein Schub
  turrets: Türme
  Half fire: Halbes Feuer
  No fire: Kein Feuer
  weapon bay: Waffenschacht
  Half missiles: Halbe Raketen
  No missiles: Keine Raketen
  Penalty to crew rolls: Abzug auf Crewwürfe
  Halve thrust or shields: Schub oder Schilde halb
  "No shields, thrust 1": "Keine Schilde, Schub 1"
  Half detection and command range: Halbe Ortungs- und Kommandoweite
  "No offensive reactions, command penalty, specials out": "Keine offensiven Reaktionen, Kommandoabzug, Sondersysteme aus"
  halved: halbiert
  Knocked out: Ausgefallen
  three strikes: drei Treffer
  "Blows up, harming those nearby": "Explodiert, schädigt nahe Schiffe"
  standard: Standard
  odds evens: gerade/ungerade
  primary: primär
  secondary: sekundär
  course to ship: Kurs zu Schiff
  From the nearest point of your course to the target ship.: Vom nächsten Punkt des eigenen Kurses zum Zielschiff.
  course to marker: Kurs zu Marker
  "From the nearest point of your course to the target’s vector marker.": Vom nächsten Punkt des eigenen Kurses zum Vektormarker des Ziels.
  from own marker: ab eig. Marker
  Placed within range of your vector marker. It attacks ships that start in or cross its radius.: "Wird in Reichweite des eigenen Vektormarkers gelegt. Greift Schiffe an, die im Radius beginnen oder ihn durchqueren."
  Tested prices: Erprobte Preise
  Starmada: Starmada
  Unity: Unity
  space: Raum
  Anti-fighter batteries: Jägerabwehrbatterien
  "A fighter that rolls a natural 1 against the ship is destroyed, though it has still attacked.†": "Ein Jäger, der gegen das Schiff eine natürliche 1 würfelt, wird zerstört, hat aber dennoch angegriffen.†"
  auxiliary services: Hilfsdienste
  "Cargo, hospital, repair or science space, which matters only if the scenario says so.†": "Fracht-, Lazarett-, Reparatur- oder Forschungsraum; nur von Belang, wenn das Szenario es sagt.†"
  boosters: Booster
  Its effect is left to your rule book.: Wirkung siehe Regelbuch.
  Fighter flight: Jägerstaffel
  ? "Six fighters, launched in the End Phase.† A flight moves up to 8 hexes with at most one turn; a move with more turns is left to your rule book. It then attacks an adjacent target with a die for each fighter, hitting on 5+ with no range modifier, at IMP 1 and DMG 1.†"
  : "Sechs Jäger, gestartet in der Endphase.† Eine Staffel zieht bis zu 8 Felder mit höchstens einer Wende; zu Bewegungen mit mehr Wenden siehe Regelbuch. Dann greift sie ein benachbartes Ziel mit einem Würfel je Jäger an und trifft bei 5+ ohne Entfernungsmodifikator, mit IMP 1 und Schaden 1.†"
  ? "Switch it in the Orders Phase. The ship leaves the board, a marker shows where it was, and its moves are written down. Seekers lose it. From its second turn cloaked, roll for detection; the number needed is left to your rule book."
  : "In der Befehlsphase schalten. Das Schiff verlässt den Spielplan, ein Marker zeigt, wo es war, und seine Bewegungen werden notiert. Suchwaffen verlieren es. Ab dem zweiten getarnten Zug auf Entdeckung würfeln; zum nötigen Wert siehe Regelbuch."
  countermeasures: Gegenmaßnahmen
  "−1 on attack dice against the ship.†": "−1 auf Angriffswürfel gegen das Schiff.†"
  flares: Täuschkörper
  hyperdrive: Hyperantrieb
  ionized hull: Ionisierter Rumpf
  launch tubes: Startröhren
  "They raise the number of flights launched in a turn.† The number is left to your rule book.": "Sie erhöhen die Zahl der pro Zug gestarteten Staffeln.† Zur Anzahl siehe Regelbuch."
  Long-range sensors: Langstreckensensoren
  overthrusters: Zusatzdüsen
  probes: Sonden
  shockwave: Schockwelle
  shuttlecraft: Fähren
  solar sails: Sonnensegel
  stutterdrive: Stotterantrieb
  tractor beam: Traktorstrahl
  "Orders: write each ship’s move in secret, and note any cloaking.": "Befehle: Bewegung jedes Schiffs geheim notieren, samt Tarnung."
  "Movement: all ships move as written.†": "Bewegung: Alle Schiffe ziehen wie notiert.†"
  "Fighters: take turns to move a flight and attack with it; this damage applies at once.†": "Jäger: Abwechselnd je eine Staffel bewegen und damit angreifen; dieser Schaden gilt sofort.†"
  "Combat: take turns to declare and roll attacks.": "Kampf: Abwechselnd Angriffe ansagen und würfeln."
  "End: remove wrecks, launch flights and check for victory.†": "Ende: Wracks entfernen, Staffeln starten und auf Sieg prüfen.†"
  ? "Write the hexes to move and each turn of 60°, in order. Speed is the number of hexes moved, and carries over to the next turn. A move may cost no more than the current engine rating. With no turn it costs the difference between the old and new speeds; with one, the greater of them. With two or more it costs their sum.† So from speed 3, moving 5 costs 2 in a straight line, or 5 with a turn. Sideslips and pivots are left to your rule book."
  : "Die zu ziehenden Felder und jede Wende um 60° der Reihe nach notieren. Das Tempo ist die Zahl der gezogenen Felder und wird in den nächsten Zug übernommen. Eine Bewegung darf höchstens den aktuellen Triebwerkswert kosten. Ohne Wende kostet sie die Differenz aus altem und neuem Tempo, mit einer das höhere der beiden. Mit zwei oder mehr kostet sie deren Summe.† Aus Tempo 3 kostet eine Bewegung um 5 also geradeaus 2, mit Wende 5. Zu Versetzen und Drehen auf der Stelle siehe Regelbuch."
  ? "Each is 60°. A, C and E run from bow to stern to port, and B, D and F to starboard. Of the offset set, G is ahead, H and J to port, I and K to starboard, and L astern. A mount fires into those that its bank names. A target dead ahead is in A, B and G.†"
  : "Jeder misst 60°. A, C und E liegen vom Bug zum Heck an Backbord, B, D und F an Steuerbord. Im versetzten Satz liegt G voraus, H und J an Backbord, I und K an Steuerbord und L achtern. Eine Lafette feuert in die Bereiche, die ihre Bank nennt. Ein Ziel recht voraus liegt in A, B und G.†"
  "A weapon’s range, in hexes, has three equal bands. Attack dice are at +1 at short range and −1 at long, and a natural 1 always misses.†": "Die Reichweite einer Waffe, in Feldern, hat drei gleiche Bänder. Angriffswürfel haben +1 auf kurze und −1 auf lange Entfernung, und eine natürliche 1 verfehlt immer.†"
  ? "Each weapon rolls ROF dice, which hit on ACC or more. Each hit rolls IMP dice, which must beat the shield rating; with directional shields, that of the side struck. Shields of 0 need no roll.† Each of those rolls DMG dice on the damage chart, and each die marks one box."
  : "Jede Waffe wirft Würfel gemäß Kadenz (Kad.), die ab ACC treffen. Jeder Treffer wirft Würfel gemäß IMP, die den Schildwert übertreffen müssen, bei gerichteten Schilden den der getroffenen Seite. Schilde von 0 erfordern keinen Wurf.† Jeder Erfolg wirft Würfel gemäß Schaden (Schd.) auf der Schadenstabelle, und jeder Würfel streicht ein Kästchen ab."
  Tracks: Leisten
  "The first unmarked box is the value in force. Damage takes effect when the Combat Phase ends, so all fire is simultaneous. A hit on an empty track does nothing. The last hull box destroys the ship.": "Es gilt der Wert des ersten freien Kästchens. Schaden wirkt am Ende der Kampfphase, alles Feuer ist also gleichzeitig. Ein Treffer auf eine aufgebrauchte Leiste bewirkt nichts. Das letzte Rumpfkästchen zerstört das Schiff."
  Weapon losses: Waffenverluste
  "When the weapons track drops, the owner chooses that many weapons to lose. No battery may lose more than its limit until every battery has reached its own.† Equipment counts as one more battery.†": "Sinkt die Waffenleiste, wählt der Besitzer entsprechend viele Waffen als Verlust. Keine Batterie darf mehr als ihr Limit verlieren, bis jede Batterie ihres erreicht hat.† Ausrüstung zählt als eine weitere Batterie.†"
  Fire at fighters: Feuer auf Jäger
  "Attack dice are at −1. Each hit kills one fighter, with no impact or damage roll.†": "Angriffswürfel haben −1. Jeder Treffer zerstört einen Jäger, ohne Einschlags- oder Schadenswurf.†"
  Engines: Triebwerke
  accurate: präzise
  ballistic: ballistisch
  "Cannot fire at short range.†": "Kann nicht auf kurze Entfernung feuern.†"
  carronade: Karronade
  "Cannot fire at long range.†": "Kann nicht auf lange Entfernung feuern.†"
  catastrophic: verheerend
  deadly: tödlich
  defensive: defensiv
  diffuse: diffus
  "Range modifiers are doubled: +2 at short range and −2 at long.†": "Entfernungsmodifikatoren sind verdoppelt: +2 auf kurze und −2 auf lange Entfernung.†"
  disruptive: störend
  expendable: Einweg
  "Each mount fires once a battle.†": "Jede Lafette feuert einmal pro Gefecht.†"
  fire linked: gekoppelt
  "One attack die decides for all the linked weapons, which share a target.†": "Ein Angriffswürfel entscheidet für alle gekoppelten Waffen, die dasselbe Ziel haben.†"
  focused: fokussiert
  "Range modifiers are reversed: −1 at short range and +1 at long.†": "Entfernungsmodifikatoren sind umgekehrt: −1 auf kurze und +1 auf lange Entfernung.†"
  guided: gelenkt
  "No range modifiers.†": "Keine Entfernungsmodifikatoren.†"
  incapacitating: lähmend
  "Hull results do nothing.†": "Rumpfergebnisse bewirken nichts.†"
  modulating: modulierend
  "Ignores shields.†": "Ignoriert Schilde.†"
  non piercing: nicht durchschlagend
  "−1 on impact dice, which it rolls even against shields of 0.†": "−1 auf Einschlagswürfel, die auch gegen Schilde von 0 geworfen werden.†"
  piercing 1: durchschlagend 1
  "+1 on impact dice.†": "+1 auf Einschlagswürfel.†"
  piercing 2: durchschlagend 2
  "+2 on impact dice.†": "+2 auf Einschlagswürfel.†"
  proximity: Nahzünder
  repeating: repetierend
  "A die that hits is rolled again until it misses.†": "Ein Würfel, der trifft, wird erneut geworfen, bis er verfehlt.†"
  scatter: streuend
  "IMP is 3, 2 and 1 at short, medium and long range.†": "IMP ist 3, 2 und 1 auf kurze, mittlere und lange Entfernung.†"
  seeking: zielsuchend
  "Launches a counter that chases its target, and can be shot down.† Its speed is left to your rule book.": "Startet einen Marker, der sein Ziel verfolgt und abgeschossen werden kann.† Zu seinem Tempo siehe Regelbuch."
  slow: langsam
  "Cannot fire in two turns running.†": "Kann nicht in zwei Zügen nacheinander feuern.†"
  telescopic: teleskopisch
  "IMP is 1, 2 and 3 at short, medium and long range.†": "IMP ist 1, 2 und 3 auf kurze, mittlere und lange Entfernung.†"
  volatile: instabil
  Sky Galleons: Sky Galleons
  British: Briten
  pounds: Pfund
  tons: Tonnen
  ram: Rammsporn
  Ramming is left to your rule book.: Zum Rammen siehe Regelbuch.
  sweeper: Deckfeger
  Sw: Sw
  "One gunner. Two shots a turn. Each hit kills one man, with no location roll. On an armoured ship it can harm only deckhands and marines.†": "Ein Kanonier. Zwei Schuss pro Zug. Jeder Treffer tötet einen Mann, ohne Zonenwurf. Auf einem gepanzerten Schiff sind nur Matrosen und Marines verwundbar.†"
  light gun: Leichte Kanone
  "One gunner. One shot a turn.†": "Ein Kanonier. Ein Schuss pro Zug.†"
  heavy gun: Schwere Kanone
  "Two gunners. One shot a turn.†": "Zwei Kanoniere. Ein Schuss pro Zug.†"
  rod gun: Stabkanone
  Rd: Rd
  "Two gunners. One shot every other turn.†": "Zwei Kanoniere. Ein Schuss jeden zweiten Zug.†"
  rogue gun: Rogue-Kanone
  Rg: Rg
  "Three gunners. One shot every other turn.†": "Drei Kanoniere. Ein Schuss jeden zweiten Zug.†"
  lob gun: Wurfkanone
  Lb: Lb
  "Three gunners. One shot every other turn, at long range only.†": "Drei Kanoniere. Ein Schuss jeden zweiten Zug, nur auf lange Entfernung.†"
  nordenfelt: Nordenfelt
  "One gunner. Five shots a turn. Each hit kills one man, with no location roll. On an armoured ship it can harm only deckhands and marines.†": "Ein Kanonier. Fünf Schuss pro Zug. Jeder Treffer tötet einen Mann, ohne Zonenwurf. Auf einem gepanzerten Schiff sind nur Matrosen und Marines verwundbar.†"
  "One gunner. Six shots a turn. Each hit kills one man, with no location roll. On an armoured ship it can harm only deckhands and marines.†": "Ein Kanonier. Sechs Schuss pro Zug. Jeder Treffer tötet einen Mann, ohne Zonenwurf. Auf einem gepanzerten Schiff sind nur Matrosen und Marines verwundbar.†"
  Hotchkiss 1-pdr: Hotchkiss 1-Pfd.
  "One gunner. Three shots a turn.†": "Ein Kanonier. Drei Schuss pro Zug.†"
  Hotchkiss 3-pdr: Hotchkiss 3-Pfd.
  Hotchkiss 6-pdr: Hotchkiss 6-Pfd.
  "One gunner.† Three shots a turn.": "Ein Kanonier.† Drei Schuss pro Zug."
  4-inch short: 4-Zoll kurz
  4-inch long: 4-Zoll lang
  6-inch long: 6-Zoll lang
  8-inch long: 8-Zoll lang
  "Three gunners. One shot every other turn.† Its penetration is left to your rule book.": "Drei Kanoniere. Ein Schuss jeden zweiten Zug.† Zum Durchschlag siehe Regelbuch."
  "Move crew between posts, and form or disband boarding parties.": "Crew zwischen Posten verlegen, Entertrupps bilden oder auflösen."
  "Initiative: each side rolls 1D6, and the higher chooses who is first.†": "Initiative: Jede Seite würfelt 1D6, die höhere bestimmt, wer beginnt.†"
  "Play three phases. In each, the first player moves all ships, then the second does,† and then guns may fire.": "Drei Phasen spielen. In jeder bewegt der erste Spieler alle Schiffe, dann der zweite,† dann dürfen Geschütze feuern."
  Phases: Phasen
  "A turn has three phases, and the chart shares the ship’s speed among them as movement points: speed 4 is 1, 2 and 1. Guns fire at the end of any phase.": "Ein Zug hat drei Phasen, auf die die Tabelle das Tempo des Schiffs als Bewegungspunkte verteilt: Tempo 4 ergibt 1, 2 und 1. Geschütze feuern am Ende einer beliebigen Phase."
  "A hex is 200 yards, and a turn is a minute. No ship flies above its ceiling. What it costs to turn, climb and dive, and a kite’s speed in the wind, are left to your rule book.": "Ein Feld misst 200 Yards, ein Zug dauert eine Minute. Kein Schiff fliegt über seiner Gipfelhöhe. Zu den Kosten für Wenden, Steigen und Sinken und zum Tempo eines Seglers im Wind siehe Regelbuch."
  ? "The target must be in range and in one of the gun’s arcs: fore, port, starboard or aft. The table’s pairs are for close and long range, in hexes; its figures are unconfirmed.† Roll a die a shot: 3+ hits at close range, and 5+ at long.† Fire between altitudes is left to your rule book."
  : "Das Ziel muss in Reichweite und in einem Feuerbereich des Geschützes liegen: vorn, Backbord, Steuerbord oder achtern. Die Zahlenpaare der Tabelle gelten für nah und fern, in Feldern; ihre Werte sind unbestätigt.† Je Schuss einen Würfel werfen: 3+ trifft nah, 5+ fern.† Zu Feuer zwischen Höhenstufen siehe Regelbuch."
  Rate of fire: Kadenz
  "A gun’s shots are a budget for the whole turn, to be spent in any split.": "Die Schüsse eines Geschützes sind ein Vorrat für den ganzen Zug, beliebig aufteilbar."
  "A ship that is fired on may fire back at its attacker at the end of that phase, from the same budget.": "Ein beschossenes Schiff darf am Ende dieser Phase auf seinen Angreifer zurückfeuern, aus demselben Vorrat."
  "A hit does full damage if armour is no more than its penetration, half (rounded down) if no more than double, and else none.†": "Ein Treffer verursacht vollen Schaden, wenn die Panzerung höchstens seinem Durchschlag entspricht, halben (abgerundet) bei höchstens dem Doppelten, sonst keinen.†"
  Location: Trefferzone
  "Roll 1D6 for each hit that does damage. 1 or 2: mark its damage in hull boxes. 3 or 4: lose that many men. 5: lose one gun that bears towards the firer, if any does. 6: a critical.†": "Für jeden Treffer, der Schaden verursacht, 1D6 würfeln. 1 oder 2: den Schaden in Rumpfkästchen abstreichen. 3 oder 4: so viele Mann gehen verloren. 5: ein Geschütz, das zum Schützen weist, geht verloren, falls vorhanden. 6: ein kritischer Treffer.†"
  "The hull has a row for each altitude. A full row lowers the ceiling, and the last one crashes the ship.†": "Der Rumpf hat eine Reihe je Höhenstufe. Eine volle Reihe senkt die Gipfelhöhe, die letzte lässt das Schiff abstürzen.†"
  ? "Lose deckhands first, then marines, manoeuvre crew, gunners and the bridge.† A gun fires at its full rate until its last gunner is lost.† At most five marines for each hull size can fight. Boarding, and the other effects of a short crew, are left to your rule book."
  : "Zuerst fallen Matrosen, dann Marines, Manövercrew, Kanoniere und die Brücke.† Ein Geschütz feuert mit voller Kadenz, bis sein letzter Kanonier fällt.† Je Rumpfgröße können höchstens fünf Marines kämpfen. Zum Entern und zu weiteren Folgen von Unterbesetzung siehe Regelbuch."
  ? "Their table, and fires, are left to your rule book. Note any fire, trim, boiler, rudder or lifter damage. A boiler can explode, but lesser damage to it costs speed for one turn only. A heavy hit can make a ship lose trim and plunge."
  : "Zu ihrer Tabelle und zu Bränden siehe Regelbuch. Feuer sowie Schäden an Trimm, Kessel, Ruder oder Hebern notieren. Ein Kessel kann explodieren, doch geringerer Schaden daran kostet nur einen Zug lang Tempo. Nach einem schweren Treffer kann ein Schiff den Trimm verlieren und absacken."
  Bunker: Bunker
  Turncranks: Kurbler
  Steam engine: Dampfmaschine
  Engineers: Maschinisten
  Forced-draught engine: Maschine mit Gebläse
  Rigging: Takelage
  Topmen: Toppsgasten
  Very High: Sehr hoch
  High: Hoch
  Low: Tief
  Very Low: Sehr tief
  Captain: Kapitän
  Helmsman: Rudergänger
  Trimsman: Trimmer
  Signalman: Signalgast
  gun: Geschütz
  critical: kritisch
  Martian: Marsianer
  Broadsides: Broadsides
  Move: Fahrt
  crowns: Kronen
  Long guns: Langrohre
  A battery of the main deck.: Eine Batterie des Hauptdecks.
  Carronades: Karronaden
  "Short, heavy guns.": "Kurze, schwere Geschütze."
  chaser: Jagdgeschütz
  It fires chain shot at a ship that is running.: Feuert Kettenkugeln auf ein fliehendes Schiff.
  Its shells fall on the deck.: Seine Granaten fallen aufs Deck.
  Add 1 to a boarding roll.: 1 zu einem Enterwurf addieren.
  The turn: Der Zug
  Write each ship's move.: Die Bewegung jedes Schiffs notieren.
  Move them all.: Alle bewegen.
  "Fire, the ship that is furthest upwind first.": "Feuern, das Schiff am weitesten in Luv zuerst."
  Board.: Entern.
  Roll for fires.: Für Brände würfeln.
  A ship moves no more than her sailing table allows. She must move her Turn figure straight ahead before each turn of 45 degrees.: "Ein Schiff zieht höchstens so weit, wie seine Segeltabelle erlaubt. Vor jeder Wende um 45 Grad muss es seinen Wendewert geradeaus ziehen."
  Timbers on the side that is struck take damage first. Roll on the damage chart for each point that gets through.: "Die Planken der getroffenen Seite nehmen Schaden zuerst auf. Für jeden Punkt, der durchschlägt, auf der Schadenstabelle würfeln."
  "After ten turns, the side that has sunk or taken more points wins.": "Nach zehn Zügen gewinnt die Seite, die mehr Punkte versenkt oder gekapert hat."
  Masts and sail: Masten und Segel
  Copper: Kupfer
  Wages: Heuer
  hands: Mann
  crippled: angeschlagen
  "Half speed, and 1 less skill.": Halbes Tempo und 1 Können weniger.
  "Each turn, out on 5+ or lose 1 hull.": "Jeden Zug: bei 5+ gelöscht, sonst 1 Rumpf verloren."
  She moves 2 more between turns.: Zieht zwischen zwei Wenden 2 weiter.
  skill: Können
  on that side: auf dieser Seite
  Splinters: Splitter
  A mast falls: Ein Mast fällt
  Flooded in time: Rechtzeitig geflutet
  She blows up: Fliegt in die Luft
  sailing: Segeln
  "Roll d6 + {skill + left.marines}. The loser marks the difference in hands.": "d6 + {skill + left.marines} würfeln. Der Verlierer streicht die Differenz an Mann ab."
  Heading: Kurs
  Grappled to: Verhakt mit
  Speed made: Gemachte Fahrt
  Ironclads: Ironclads
  "Roll a die each, and the lower moves first.": "Jeder wirft einen Würfel, der Niedrigere zieht zuerst."
  Move every ship.: Jedes Schiff bewegen.
  "Fire, a ship each in turn.": Abwechselnd mit je einem Schiff feuern.
  "A ship moves up to her speed in inches, and may turn 45 degrees after each 2.": Ein Schiff zieht bis zu seinem Tempo in Zoll und darf nach je 2 um 45 Grad wenden.
  The last side with a ship afloat wins.: Die letzte Seite mit einem schwimmenden Schiff gewinnt.
  Engine: Maschine
  The owner picks a gun.: Der Besitzer wählt ein Geschütz.
  Drift Clans: Drift Clans
  Mass driver: Massentreiber
  "the {figure} of the ship that it reaches": "{figure} des erreichten Schiffs"
  It shares a fire control only with its own kind.: Teilt eine Feuerleitung nur mit Waffen derselben Art.
  It does nothing against a leap.: Gegen einen Übersprung wirkt es nicht.
  odd: ungerade
  even: gerade
  all round: rundum
  Hexfire: Hexfire
  boats: Beiboote
  control: Leitstand
  keel: Kiel
  Power left: Restenergie
  Turn count: Wendezähler
  "A beam. Roll one die, and read its damage under the range.": Ein Strahl. Einen Würfel werfen und den Schaden unter der Entfernung ablesen.
  "It fires when its circles are full, and they are then rubbed out.": "Feuert, wenn seine Kreise voll sind. Danach werden sie ausradiert."
  Mark a battery box.: Ein Batteriekästchen abstreichen.
  Write each ship's speed.: Das Tempo jedes Schiffs notieren.
  "Move, the slowest ship first.": "Bewegen, das langsamste Schiff zuerst."
  "Fire, the fastest ship first.": "Feuern, das schnellste Schiff zuerst."
  Fill one arming circle of each torpedo.: Bei jedem Torpedo einen Ladekreis füllen.
  "A ship moves a hex for each point of speed. It must move its Turn figure straight ahead before each turn of one hexside. Ships may share a hex, and are then at range 0.": Ein Schiff zieht ein Feld je Punkt Tempo. Vor jeder Wende um eine Feldseite muss es seinen Wendewert geradeaus ziehen. Schiffe dürfen sich ein Feld teilen und haben dann Entfernung 0.
  "Each point of speed takes 1 power, and 1 more for each point of the ship's size.": Jeder Punkt Tempo kostet 1 Energie und 1 weitere je Punkt Schiffsgröße.
  ? "The shield that faces the firer takes damage first. Roll on Hits for each point that gets through, and mark the first thing in that row that the ship still has. All of one ship's fire at another is one volley. A ship is lost with its last keel box."
  : "Der dem Schützen zugewandte Schild nimmt den Schaden zuerst. Für jeden Punkt, der durchkommt, auf Treffer würfeln und das Erste in dieser Zeile abstreichen, was das Schiff noch hat. Alles Feuer eines Schiffs auf ein anderes ist eine Salve. Mit dem letzten Kielkästchen ist ein Schiff verloren."
  "At range 0, with the facing shield down, each side rolls a d6 and adds its boats. The loser marks a control box.": Auf Entfernung 0 und bei gefallenem Schild wirft jede Seite einen d6 und addiert ihre Beiboote. Der Verlierer streicht ein Kästchen des Leitstands ab.
  "After twelve turns, the side that has destroyed more points wins.": "Nach zwölf Zügen gewinnt die Seite, die mehr Punkte zerstört hat."
  by die: nach Würfel
  Hits on: Trifft bei
  "{weapon} starts with {n}.": "{weapon} beginnt mit {n}."
  Arming: Laden
  "one a turn; fires when full": "einer je Zug; feuert, wenn voll"
  "{track} by facing.": "{track} nach Seite."
  "Outside, {outer} then {inner}.": "Außen {outer}, dann {inner}."
  Lasting damage: Bleibender Schaden
  "{threshold} at {track} box {n}": "{threshold} bei {track}, Kästchen {n}"
  "Ends on {roll}.": "Endet bei {roll}."
  "{result} each turn.": "{result} in jedem Zug."
  Groups of arcs: Gruppen von Feuerbereichen
  "the target is marked {trait}": "das Ziel das Merkmal {trait} hat"
  the side struck: getroffene Seite
  always: immer
  below: s. u.
  "{n} or less": "höchstens {n}"
  "The target’s save": Schutzwurf des Ziels
  How often damage is rolled: Anzahl der Schadenswürfe
  to how often damage is rolled: auf die Anzahl der Schadenswürfe
  to damage: auf den Schaden
  to its dice: auf die Würfelzahl
  the roll: der Wurf
  the roll to hit: Trefferwurf
  "{figure} is {value}": "{figure}: {value}"
  "read across, a point each": "quer lesen, je Punkt"
  "read across, a hit each": "quer lesen, je Treffer"
  the damage: Schaden
  "its damage is multiplied by {n}": "der Schaden wird mit {n} multipliziert"
  "its dice are {die}": "gewürfelt wird mit {die}"
  "Bold: once in a volley.": "Fett: einmal je Salve."
  "On {rolls}, only systems that bear on the side struck.": "Bei {rolls} nur Systeme, die zur getroffenen Seite weisen."
  "If none is left: {result}.": "Ist nichts davon übrig: {result}."
  "Roll on {chart}": "Auf {chart} würfeln"
  more: mehr
  each hit: je Treffer
  "or else {result}": "sonst {result}"
  rolls its misses again: wiederholt Fehlwürfe
  "ignores {tracks}": "ignoriert {tracks}"
  "marks {track}": "streicht {track} ab"
  "the target saves on {roll}": "das Ziel schützt sich bei {roll}"
  "takes {turns} to reload": "braucht {turns} zum Nachladen"
  by range band: je nach Entfernungsband
  "damage is rolled {n} times and added": "der Schaden wird {n}-mal gewürfelt und addiert"
  "rolls on the {name} chart": "würfelt auf der Tabelle {name}"
  crit: kritisch
  burst: Zacken
  star: Stern
  squares: Quadrate
  circles: Kreise
  triangles: Dreiecke
  coppered: gekupfert
  Ahead: Voraus
  Astern: Achteraus
  Beam (Broadsides): Querab
  Turn (Broadsides): Wende
  Turn (Hexfire): Wende
  "1,000": 1.000
  0.5: "0,5"
  "recovers {n} as each turn ends.": "erholt sich am Ende jedes Zugs um {n}."
  on the side struck: auf der getroffenen Seite
  inch long: Zoll lang
  inch short: Zoll kurz
  missile frigate: Raketenfregatte
  stealth frigate: Tarnfregatte
  turret ship: Turmschiff
  swivel: Drehbasse
  gunner: Kanonier
  gunboats: Kanonenboote
  regeneration: Regeneration
