/* The micro:bit's nRF51822. All of its RAM is stack, so the link fails if anything needs static RAM. */
MEMORY { FLASH : ORIGIN = 0, LENGTH = 256K }
ENTRY(reset)
SECTIONS {
  .text : { LONG(0x20004000) KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
  .data : { *(.data*) *(.bss*) } > FLASH
  /DISCARD/ : { *(.ARM.exidx*) }
}
ASSERT(SIZEOF(.data) == 0, "this firmware has no static RAM")
