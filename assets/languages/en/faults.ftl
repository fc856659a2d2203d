### Faults

## Cartridges and their options

fault-crashed = it crashed ({ $reason })
fault-crashed-silently = it crashed (no reason given)
fault-option-range = { $key } takes a number from { $least } to { $most }, not "{ $value }"
fault-option-choices = { $key } takes { $choices }, not "{ $value }"
# One of those choices.
fault-option-file = a .{ $ending } file

