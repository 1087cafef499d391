// Words that `glow64 mend` may fill with stubs. It knows them by their value, `break 0x364`.
    .section keep.text.glow64_mend, "ax", @progbits
    .balign 32
glow64_mend_room:
    .fill SIZE / 4, 4, 0x0364000D
