### The trophy room

trophies-title = Trophy room
trophies-leads = { $name } leads
trophies-level = A tie!
trophies-nobody = No wins yet
trophies-basis = Wins in all games
trophies-cups = Cups
trophies-medals = Medals
trophies-no-cups = Finish a Party Cup, and its cup will stand here.
trophies-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
trophies-tally = Won { $won } of { $played }
trophies-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
# Guests share one set of medals.
trophies-medal-count =
    { $whose ->
        [guests] { $count } shared
       *[own] { $count }
    }
trophies-cup-count =
    { $count ->
        [one] 1 cup
       *[other] { $count } cups
    }

### Parents and children

parents-title = Parents
parents-child-mode = Start child mode
parents-child-mode-help = Only playing, continuing and swapping, until you enter your code.
parents-games = Games for children
parents-games-help = Choose the games that are on the shelf in child mode.
parents-games-list-help = Only those that are switched on are there in child mode.
parents-allow = Allow
parents-forbid = Take away
parents-code = Choose a code
parents-code-help = Six presses that end child mode, give more time and guard this page.
parents-for = Limits for
parents-everyone = Everyone
parents-for-help = A player's own limits win over those for everyone.
parents-as-for-all = As for everyone
parents-no-limit = No limit
parents-no-bedtime = None
parents-minutes = Minutes a day
parents-minutes-help = Of play, for each person. Paused and idle time does not count.
parents-minutes-played = Minutes played today: { $played }. Paused and idle time does not count.
parents-bedtime = Bedtime
parents-bedtime-help = No play from then until five in the morning.
parents-more-time = Give { $minutes } more minutes
parents-more-time-help = For today, also after bedtime.
code-title = Parents' code
code-choose = Choose six presses that you will remember: directions, or any button but the one that goes back.
code-again = Press the same six again.
code-unfit = A child would find that one. Use at least three different buttons.
code-differed = That was not the same. Choose six presses again.
code-wrong = That is not the code.
code-unchosen = No code has been chosen, so a parent presses: left, up, right, right, down, left.
code-leave = Enter the code to end child mode.
code-more-time = Enter the code to give { $minutes } more minutes.
code-open = Enter the code to change the limits.
switch-off-sentence = Hold { $button } to switch off
time-up-minutes = That is all for today
time-up-bedtime = Time for bed
time-up-saved = Your game is saved. See you tomorrow!
time-up-shelf = To the shelf
time-up-more = Parents: more time
sign-minutes-left =
    { $minutes ->
        [one] 1 minute left
       *[other] { $minutes } minutes left
    }
sign-bedtime-in =
    { $minutes ->
        [one] Bedtime in 1 minute
       *[other] Bedtime in { $minutes } minutes
    }
sign-last-round = Time is up. Finish this round!
sign-pass-pad = Pass a pad to
sign-pass-back = Pad { $seat } goes back to
sign-stand-in = CPU for { $name }
