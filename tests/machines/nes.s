; NES: the backdrop shows pad 1's A and B, and a tone of 440 Hz sounds.
; Save memory holds the number of boots, then the buttons of all four pads, and at 16 the last
; buttons to be held on pad 1.
BOOTS = $6000
PADS  = $6001
SAVED = $6010

    .byte "NES", $1A, 1, 0, 2   ; 16 KiB of program, with a battery
    .res 9, 0

    .org $C000
reset:
    sei
    ldx #$FF
    txs
    inc BOOTS
:   bit $2002                   ; the picture unit needs two frames to warm up
    bpl :-
:   bit $2002
    bpl :-
    lda #1                      ; the first pulse channel, at full volume
    sta $4015
    lda #$BF
    sta $4000
    lda #$FD
    sta $4002
    lda #0
    sta $4003
    lda #$80                    ; interrupt on every frame
    sta $2000
:   jmp :-

; Shifts eight buttons from a port into a pad's byte, A first.
.macro read_pad port, pad
    ldx #8
:   lda port
    lsr a
    rol PADS + pad
    dex
    bne :-
.endmacro

frame:
    ldx #1
    stx $4016
    dex
    stx $4016
    read_pad $4016, 0
    read_pad $4017, 1
    read_pad $4016, 2
    read_pad $4017, 3
    lda PADS
    beq :+
    sta SAVED
:   rol a
    rol a
    rol a
    and #3
    tay
    jsr at_backdrop
    lda colors, y
    sta $2007
    jsr at_backdrop             ; with drawing off, the screen shows the colour pointed at
    rti

at_backdrop:
    lda #$3F
    sta $2006
    lda #0
    sta $2006
    rts

colors:
    .byte $12, $16, $1A, $30    ; nothing, B, A, both

    .res $FFFA - *, 0
    .word frame, reset, reset
