; PC Engine: the backdrop's colour is made of pad 1's buttons.
; Save memory holds at 16 the last of I, II, Select and Run to be held.
    .setcpu "huc6280"

    .org $E000
reset:
    sei
    csh
    lda #$FF                    ; the hardware appears at address 0
    tam #1
    lda #$F7                    ; and the save memory at $4000
    tam #4
frame:
    lda #1                      ; start at the first pad, and select its buttons
    sta a:$1000
    lda #3
    sta a:$1000
    lda #1
    sta a:$1000
    stz a:$1000
    lda a:$1000
    and #$0F
    tay
    eor #$0F
    beq :+
    sta $4010
:   tya
    asl a
    ldx #1                      ; colour 0 of the background, then of the border
:   stz a:$0402
    stx a:$0403
    sta a:$0404
    stz a:$0405
    dex
    bpl :-
    bra frame

    .res $FFFE - *, 0
    .word reset
