### Phones

## Phones, on the TV

phones-add = Add a phone
phones-scan = Scan this with the camera, then press a button.
phones-or-open = Or open this address
phones-and-type = and type the code
phones-same-network = The phone needs the same Wi-Fi.
phones-address = Address { $number } of { $count }
phones-other-address = Other address
phones-no-network = This computer is in no home network.
phones-starting = Getting ready…
phones-need-window = Phones can join only a console with a window.
phones-switch-off = Switch off
phones-switched-off = Phones are switched off.
phones-nobody = Nothing happens?
phones-cause-network = Is the phone on another network?
phones-cause-guest = A guest network keeps devices apart.
phones-cause-firewall = A firewall may block port { $port }.
phones-cannot-listen = Phones cannot join at { $address }: { $cause }
phones-port-taken = another program has that port
phones-not-own-address = this computer does not have that address
phones-phone = Phone
phones-asleep = The phone is asleep or out of reach
phones-lost-advice = Wake the phone and open its page. It gets its seat back by itself.
phones-send-away = Send away
phones-sent-away = The phone was sent away. The QR code is a new one.
phones-send-files = Send from a phone

delivery-title = New games?
delivery-from-player =
    { $count ->
        [one] { $name } would like to add a file.
       *[other] { $name } would like to add { $count } files.
    }
delivery-from-phone =
    { $count ->
        [one] A phone or laptop would like to add a file.
       *[other] A phone or laptop would like to add { $count } files.
    }
delivery-kilobytes = { $size } KB
delivery-megabytes = { $size } MB
delivery-accept = Accept
delivery-decline = Decline
delivery-done =
    { $count ->
        [one] The file is in the library.
       *[other] The { $count } files are in the library.
    }

## The phone's page

page-welcome = Hello!
page-press = Press a button to join
page-no-seat = All four seats are taken
page-your-turn = Your turn!
page-type = Tap here to type
page-type-letter = Tap here to type a letter
page-join = Join
page-code = Code
page-connecting = Looking for the TV…
page-connecting-help = Is the console on, with phones switched on? Is this phone on the same Wi-Fi?
page-stranger = Scan the TV, or type the code that it shows under “Add a phone”.
page-wrong-code = That is not the code on the TV. Try again.
page-code-rests = Too many wrong tries. Wait { $seconds } seconds, then type the new code on the TV.
page-code-not-shown = The code works only while the TV shows it. Choose “Add a phone” there.
page-crowded = Too many phones are connected. Close the page on one of them.
page-sent-away = This phone was sent away. To come back, scan the TV again or type its code.
page-replaced = This pad is now open in another tab.
page-pad = Pad
page-all-buttons = Show all buttons
page-stick = Stick
page-fullscreen = Full screen
page-done = Done
page-files = Files
page-add-games = Add games
page-add-help = Send ROMs, word lists, patches and saves to the console.
page-choose = Choose files
page-cancel = Cancel
page-asking = Accept the files on the TV.
page-sending = Sending…
page-sent = Now in the library!
page-nothing-sent = Nothing was sent.
page-captures = Screenshots and GIFs
page-no-captures = None yet. The pause menu takes them.
page-bad-name = A file cannot have this name here. Rename it.
page-unknown-kind = This is no ROM, word list, patch or save.
page-exists = The library already has a file of this name.
page-empty = This file is empty.
page-too-large = Too large: up to { $gigabytes } GB go at a time.
page-too-many = Too many files: up to { $count } go at a time.
page-child-mode = In child mode the console takes no files.
page-busy = Other files are on their way. Try again in a moment.
page-declined = The files were declined on the TV.
page-unanswered = Nobody answered on the TV.
page-cut-off = The connection broke off. Nothing was added.
page-disk-full = The console's disk has no room. Nothing was added.
page-unwritable = The console cannot write to its library. Nothing was added.
