### Phones

## Handys, auf dem Fernseher

phones-add = Handy verbinden
phones-scan = Scanne das mit der Kamera und drück eine Taste.
phones-or-open = Oder öffne die Adresse
phones-and-type = und tippe den Code ein
phones-same-network = Das Handy muss im selben WLAN sein.
phones-address = Adresse { $number } von { $count }
phones-other-address = Andere Adresse
phones-no-network = Der Computer ist in keinem Heimnetz.
phones-starting = Gleich geht es los…
phones-need-window = Handys verbinden sich nur mit einer Konsole, die ein Fenster hat.
phones-switch-off = Ausschalten
phones-switched-off = Handys sind ausgeschaltet.
phones-nobody = Nichts passiert?
phones-cause-network = Ist das Handy in einem anderen Netz?
phones-cause-guest = Ein Gastnetz trennt die Geräte.
phones-cause-firewall = Sperrt eine Firewall Port { $port }?
phones-cannot-listen = Handys können sich nicht mit { $address } verbinden: { $cause }
phones-port-taken = Ein anderes Programm belegt diesen Port
phones-not-own-address = Dieser Computer hat diese Adresse nicht
phones-phone = Handy
phones-asleep = Das Handy schläft oder hat kein WLAN
phones-lost-advice = Wecke das Handy und öffne die Seite. Es bekommt seinen Platz von selbst zurück.
phones-send-away = Trennen
phones-sent-away = Das Handy ist getrennt. Der QR-Code ist jetzt ein neuer.
phones-send-files = Vom Handy senden

delivery-title = Neue Spiele?
delivery-from-player =
    { $count ->
        [one] { $name } möchte eine Datei hinzufügen.
       *[other] { $name } möchte { $count } Dateien hinzufügen.
    }
delivery-from-phone =
    { $count ->
        [one] Ein Handy oder Laptop möchte eine Datei hinzufügen.
       *[other] Ein Handy oder Laptop möchte { $count } Dateien hinzufügen.
    }
delivery-kilobytes = { $size } KB
delivery-megabytes = { $size } MB
delivery-accept = Annehmen
delivery-decline = Ablehnen
delivery-done =
    { $count ->
        [one] Die Datei ist in der Sammlung.
       *[other] Die { $count } Dateien sind in der Sammlung.
    }

## Die Seite auf dem Handy

page-welcome = Hallo!
page-press = Drück eine Taste zum Mitspielen
page-no-seat = Alle vier Plätze sind besetzt
page-your-turn = Du bist dran!
page-type = Hier schreiben
page-type-letter = Hier Buchstaben tippen
page-join = Mitspielen
page-code = Code
page-connecting = Suche den Fernseher…
page-connecting-help = Läuft die Konsole, und sind Handys eingeschaltet? Ist dieses Handy im selben WLAN?
page-stranger = Scanne den Fernseher, oder tippe den Code ein, den er unter „Handy verbinden“ zeigt.
page-wrong-code = Das ist nicht der Code vom Fernseher. Versuch es noch einmal.
page-code-rests = Zu viele Fehlversuche. Warte { $seconds } Sekunden und tippe dann den neuen Code vom Fernseher ein.
page-code-not-shown = Der Code gilt nur, solange der Fernseher ihn zeigt. Wähle dort „Handy verbinden“.
page-crowded = Zu viele Handys sind verbunden. Schließe die Seite auf einem davon.
page-sent-away = Dieses Handy wurde getrennt. Scanne den Fernseher neu oder tippe seinen Code ein.
page-replaced = Dieser Controller ist jetzt in einem anderen Tab offen.
page-pad = Controller
page-all-buttons = Alle Tasten zeigen
page-stick = Stick
page-fullscreen = Vollbild
page-done = Fertig
page-files = Dateien
page-add-games = Spiele hinzufügen
page-add-help = Schicke ROMs, Wortlisten, Patches und Spielstände an die Konsole.
page-choose = Dateien wählen
page-cancel = Abbrechen
page-asking = Nimm die Dateien am Fernseher an.
page-sending = Wird gesendet…
page-sent = Jetzt in der Sammlung!
page-nothing-sent = Es wurde nichts gesendet.
page-captures = Bilder und GIFs
page-no-captures = Noch keine. Du machst sie im Pausenmenü.
page-bad-name = So darf eine Datei hier nicht heißen. Benenne sie um.
page-unknown-kind = Das ist weder ROM noch Wortliste, Patch oder Spielstand.
page-exists = In der Sammlung heißt schon eine Datei so.
page-empty = Diese Datei ist leer.
page-too-large = Zu groß: Auf einmal gehen bis zu { $gigabytes } GB.
page-too-many = Zu viele Dateien: Auf einmal gehen bis zu { $count }.
page-child-mode = Im Kindermodus nimmt die Konsole keine Dateien an.
page-busy = Andere Dateien sind unterwegs. Versuch es gleich noch einmal.
page-declined = Die Dateien wurden am Fernseher abgelehnt.
page-unanswered = Am Fernseher hat niemand geantwortet.
page-cut-off = Die Verbindung ist abgerissen. Nichts wurde hinzugefügt.
page-disk-full = Die Konsole hat keinen Speicherplatz mehr. Nichts wurde hinzugefügt.
page-unwritable = Die Konsole kann nicht in ihre Sammlung schreiben. Nichts wurde hinzugefügt.
