### Faults

## Cartridges and their options

fault-crashed = das Spiel ist abgestürzt ({ $reason })
fault-crashed-silently = das Spiel ist ohne erkennbaren Grund abgestürzt
fault-option-range = { $key } braucht eine Zahl von { $least } bis { $most }, nicht „{ $value }“
fault-option-choices = { $key } braucht { $choices }, nicht „{ $value }“
fault-option-file = eine .{ $ending }-Datei

