; SNES: the backdrop's colour is made of pad 1's buttons.
; Save memory holds the number of boots, then B, Y, Select, Start and the d-pad of pads 1 and 2,
; and at 16 the last of those to be held on pad 1.
    .p816
BOOTS = $700000
PADS  = $700001
SAVED = $700010

    .org $8000
reset:
    lda f:BOOTS
    inc a
    sta f:BOOTS
    stz $2133                   ; 224 lines, no layers, full brightness
    stz $212C
    stz $2130
    stz $2131
    lda #$0F
    sta $2100
    lda #1                      ; the machine reads the pads on every frame
    sta $4200
frame:
:   lda $4212                   ; wait for the picture to start, and to end
    bmi :-
:   lda $4212
    bpl :-
    ldx #0                      ; and for the pads
:   dex
    bne :-
    stz $2121
    lda $4219
    beq :+
    sta f:SAVED
:   sta f:PADS
    sta $2122
    lda $4218
    lsr a
    ora #$20
    sta $2122
    lda $421B
    sta f:PADS + 1
    bra frame

    .res $FFC0 - *, 0
    .byte "COUCHCADE TEST       "
    .byte $20, 2, 5, 1, 1, 0, 0 ; LoROM of 32 KiB, with 2 KiB of save memory
    .word $FFFF, 0              ; a checksum and its complement
    .res $FFFC - *, 0
    .word reset, reset
