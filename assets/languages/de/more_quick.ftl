## Quick Draw

quickdraw-title = Wasser marsch!
quickdraw-pitch = Erwisch den Banditen zuerst. Verschone das Huhn.
quickdraw-goal = Spritz den Banditen zuerst nass, und sonst niemanden.
quickdraw-tie = Gleichstand? Erste Treffer zählen.
quickdraw-sign = SALOON
quickdraw-hint-aim = Zielen
quickdraw-hint-squirt = Spritzen
quickdraw-how-aim = Der Bandit mit der Maske zeigt sich an einem von drei Fenstern. Ziele mit links und rechts und spritz los.
quickdraw-how-coins = Wer ihn zuerst trifft, bekommt drei Münzen, alle danach eine. Zuletzt kommt der Boss, er zählt doppelt.
quickdraw-how-feints = Warte ab! Spritzt du zu früh, wirst du selbst nass. Triffst du Huhn, Schwein oder Schaf, kostet das eine Münze.
quickdraw-how-handicap = Mit jedem Hilfe-Stern fliegt dein Wasser schneller.
quickdraw-medal-chief = Dicker Fisch
quickdraw-medal-chief-how = Triff den Boss vor allen anderen.
quickdraw-medal-streak = Hattrick
quickdraw-medal-streak-how = Triff drei Banditen in Folge zuerst.
quickdraw-medal-cool = Kühler Kopf
quickdraw-medal-cool-how = Triff fünf Banditen in einer Partie ohne Patzer.
quickdraw-medal-twins = Kopf an Kopf
quickdraw-medal-twins-how = Triff zuerst, genau zugleich mit einem Gegner.
quickdraw-medal-flash = Geölter Blitz
quickdraw-medal-flash-how = Zieh in 0,4 Sekunden und triff.
quickdraw-medal-sheriff = Der Sheriff
quickdraw-medal-sheriff-how = Triff alle neun Banditen einer Partie.

## Rope Circus

rope-title = Seilzirkus
rope-pitch = Spring übers Seil und lass keinen Teller fallen.
rope-goal = Spring übers Seil. Jeder Sprung bringt einen Teller.
rope-tie = Gleichstand? Das Funkeln zählt.
rope-hint-jump = Springen
rope-how-jump = Spring, wenn das Seil herunterkommt. Jeder Sprung legt dir einen Teller auf den Kopf. Stolperst du, zerbrechen alle.
rope-how-bell = Läutet die Glocke, sind deine Teller sicher. Wer nach vier Glocken die meisten hat, gewinnt. Bei Gleichstand zählen die funkelnden Sprünge.
rope-how-pace = Achte auf die Elefanten! Mal dösen sie, mal rasen sie, und mal halten sie das Seil an.
rope-how-handicap = Jeder Hilfe-Stern ist ein Ballon. Er hält dich länger in der Luft und rettet vor jeder Glocke einmal deine Teller.
rope-medal-tower = Hochstapler
rope-medal-tower-how = Schaff jeden Sprung bis zu einer Glocke.
rope-medal-solo = Solonummer
rope-medal-solo-how = Schaff als Einziger von drei oder vier ein Seil.
rope-medal-spot-on = Auf den Punkt
rope-medal-spot-on-how = Lass vier Sprünge in Folge funkeln.
rope-medal-comeback = Glücksscherben
rope-medal-comeback-how = Zerbrich fünf Teller auf einmal und gewinne.
rope-medal-ringmaster = Zirkusdirektor
rope-medal-ringmaster-how = Hab am Ende 30 Teller.
rope-medal-flawless = Ohne Kratzer
rope-medal-flawless-how = Schaff jeden Sprung einer Partie.

## Orchard

orchard-title = Obstgarten
orchard-pitch = Trag Äpfel heim. Gern auch die der anderen.
orchard-goal = Trag Äpfel in den Korb deines Teams, oder klau welche.
orchard-tie = Gleichstand? Getragene Äpfel zählen.
orchard-hint-walk = Laufen
orchard-hint-dash = Rempeln
orchard-teams = Teams
orchard-teams-help = Zu dritt entscheidet bei „Gleich groß“ das Los, wer allein spielt.
orchard-teams-even = Gleich groß
orchard-teams-alone = Einer gegen alle
orchard-how-carry = Lauf über Äpfel und trag bis zu drei zur Vogelscheuche mit deinem Hut. Ein goldener zählt fünf. Der vollere Korb gewinnt.
orchard-how-steal = Stell dich an den anderen Korb, um zu klauen. Remple Gegner an, dann verlieren sie alles. Auch Bäume kannst du anrempeln.
orchard-how-alone = Spielst du allein gegen zwei oder drei, zählen deine Äpfel doppelt oder dreifach.
orchard-how-handicap = Mit jedem Hilfe-Stern läufst du schneller und trägst einen Apfel mehr.
orchard-medal-golden = Goldstück
orchard-medal-golden-how = Bring einen goldenen Apfel heim.
orchard-medal-bump = Apfelmus
orchard-medal-bump-how = Lass einen Gegner drei Äpfel auf einmal verlieren.
orchard-medal-tree = Fallobst
orchard-medal-tree-how = Schüttle zwei Äpfel auf einmal vom Baum.
orchard-medal-thief = Langfinger
orchard-medal-thief-how = Klau sechs Äpfel in einer Partie.
orchard-medal-harvest = Reiche Ernte
orchard-medal-harvest-how = Bring in einer Partie 25 Äpfel heim.
orchard-medal-alone = Einzelkämpfer
orchard-medal-alone-how = Gewinne allein gegen zwei oder drei.
