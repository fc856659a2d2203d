; Game Boy Advance: the backdrop's colour is made of the buttons. Save memory holds the number of
; boots, and at 16 the last buttons to be held.
; The assembler does not know this processor, so the instructions are words.
    .org 0
    .dword $EA00002E            ; b start
    .res $B2 - *, 0
    .byte $96                   ; the mark of a cartridge
    .res $C0 - *, 0

    .dword $E3A0040E            ; start: mov r0, #$0E000000     save memory
    .dword $E5D01000            ; ldrb r1, [r0]
    .dword $E2811001            ; add r1, r1, #1
    .dword $E5C01000            ; strb r1, [r0]
    .dword $E3A00301            ; mov r0, #$04000000
    .dword $E3A01000            ; mov r1, #0
    .dword $E5801000            ; str r1, [r0]                  screen on, no layers
    .dword $E3A02405            ; mov r2, #$05000000            palette
    .dword $E3A0340E            ; mov r3, #$0E000000
    .dword $E5901130            ; frame: ldr r1, [r0, #$130]    buttons
    .dword $E1E04001            ; mvn r4, r1
    .dword $E21440FF            ; ands r4, r4, #$FF
    .dword $15C34010            ; strbne r4, [r3, #16]
    .dword $E1A01181            ; mov r1, r1, lsl #3
    .dword $E1C210B0            ; strh r1, [r2]
    .dword $EAFFFFF8            ; b frame

    .res $8000 - *, 0
