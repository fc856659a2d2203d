# Fish completion for couchcade.

set -l first __fish_use_subcommand
set -l after __fish_seen_subcommand_from

complete -c couchcade -n $first -f -a play -d 'Go straight into a new game'
complete -c couchcade -n $first -f -a run -d 'Run with no window, at full speed'
complete -c couchcade -n $first -f -a list -d 'List the cartridges'
complete -c couchcade -n $first -f -a check -d 'Check the config and roms/'
complete -c couchcade -n $first -f -a pads -d 'Name each pad and control'
complete -c couchcade -n $first -f -a replay -d 'Watch a recording'
complete -c couchcade -l home -x -a '(__fish_complete_directories)'
complete -c couchcade -n "not $after run list check pads" -l windowed
complete -c couchcade -n "not $after run list check pads" -l fullscreen
complete -c couchcade -n "not $after run list check pads" -l trace -r
complete -c couchcade -n "$after play run" -a 'pong tictactoe hangman minesweeper tanks party'
complete -c couchcade -n "$after play run" -l seed -x
complete -c couchcade -n "$after play run" -l option -x
complete -c couchcade -n "$after play run" -l resume
complete -c couchcade -n "$after play run" -l record -r
complete -c couchcade -n "$after run" -l script -r
complete -c couchcade -n "$after run" -l ticks -x
complete -c couchcade -n "$after run" -l screenshot -r
complete -c couchcade -n "$after run" -l wav -r
complete -c couchcade -n "$after list" -l json
complete -c couchcade -n "$after replay" -l headless
