; Game Boy: the screen's shade shows A and B. Save memory holds the number of boots, and at 16
; the last of A, B, Select and Start to be held.
; The assembler does not know this processor, so the instructions are bytes.
    .org 0
    .res $100, 0
    .byte $00, $C3, $50, $01    ; nop; jp start
    .res $147 - *, 0
    .byte 3, 0, 2               ; MBC1 with a battery, 32 KiB of ROM, 8 KiB of save memory
    .res $150 - *, 0

    .byte $3E, $0A              ; start: ld a, $0A
    .byte $EA, $00, $00         ; ld [$0000], a     unlock the save memory
    .byte $21, $00, $A0         ; ld hl, $A000
    .byte $34                   ; inc [hl]
    .byte $3E, $10              ; frame: ld a, $10
    .byte $E0, $00              ; ldh [P1], a       select the buttons
    .byte $F0, $00              ; ldh a, [P1]
    .byte $2F                   ; cpl
    .byte $E0, $47              ; ldh [BGP], a      A and B are the first shade's two bits
    .byte $E6, $0F              ; and $0F
    .byte $28, $F3              ; jr z, frame
    .byte $EA, $10, $A0         ; ld [$A010], a
    .byte $18, $EE              ; jr frame

    .res $8000 - *, 0
