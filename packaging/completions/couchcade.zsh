#compdef couchcade

local -a home=('--home:folder:_files -/')
local -a window=(--windowed --fullscreen '--trace:file:_files')
local -a game=(
    '--seed:number:' '*--option:key=value:' --resume '--record:file:_files'
    '1: :{_alternative "ids:id:(pong tictactoe hangman minesweeper tanks party)" "files:file:_files"}'
)
local -a headless=('--script:file:_files' '--ticks:number:' '--screenshot:file:_files' '--wav:file:_files')
local context state state_descr line
local -A opt_args

_arguments $home $window '1:command:(play run list check pads replay)' '*:: :->rest' && return
case $line[1] in
play) _arguments $home $window $game ;;
run) _arguments $home $game $headless ;;
list) _arguments $home --json ;;
check) _arguments $home '*:file:_files' ;;
pads) _arguments $home ;;
replay) _arguments $home $window --headless '1:recording:_files' ;;
esac
