// Carries out the proposed RISC-V instructions, in a handler for SIGILL. It is preloaded into an
// RV64 program, and linked into a bare RV32 one, so it uses no C library.
//
// PQZ_RISCV lists what the machine has: `zbb`, `vkeccak`, `vmulq`, `pqvalue`, `butterflies` and
// `keccak_unit`. An instruction that the machine lacks, or whose operands break its rules, stops
// the program. With `faulty` products and permutations are wrong, with `hwprobe` that system call
// exists, and with `counted` each instruction is seen by the trace.
#include <stddef.h>
#include <stdint.h>

enum { WRITE = 64, EXIT_GROUP = 94, SIGALTSTACK = 132, RT_SIGACTION = 134, HWPROBE = 258 };
enum { LAYOUT = 9000, PAUSE, COUNT, TOUCH };  // as in emulator/protocol.rs
enum { SIGILL = 4, SA_SIGINFO = 4, SA_ONSTACK = 0x08000000 };
enum { REFUSED = 86 };  // the exit status, as in riscv/machine.rs
enum { KYBER_Q = 3329, DILITHIUM_Q = 8380417 };

static int has_zbb, has_vkeccak, has_vmulq, has_pqvalue, has_butterflies, has_keccak_unit;
static int has_hwprobe, is_faulty, is_counted;

static inline __attribute__((always_inline)) long call(long number, long a, long b, long c, long d, long e, long f) {
  register long a0 __asm__("a0") = a;
  register long a1 __asm__("a1") = b;
  register long a2 __asm__("a2") = c;
  register long a3 __asm__("a3") = d;
  register long a4 __asm__("a4") = e;
  register long a5 __asm__("a5") = f;
  register long a7 __asm__("a7") = number;
  __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a2), "r"(a3), "r"(a4), "r"(a5), "r"(a7) : "memory");
  return a0;
}

static void require(int condition, const char *complaint) {
  if (condition) return;
  for (const char *letter = complaint; *letter; letter++) call(WRITE, 2, (long)letter, 1, 0, 0, 0);
  call(EXIT_GROUP, REFUSED, 0, 0, 0, 0, 0);
}

static uint64_t rotated(uint64_t lane, int bits) { return lane << bits | lane >> (-bits & 63); }

// The last `rounds` rounds of Keccak-f[1600], as FIPS 202 has them.
static void keccak(uint64_t *a, int rounds) {
  uint8_t lfsr = 1;
  for (int round = 0; round < 24; round++) {
    uint64_t constant = 0, b[25], c[5];
    for (int j = 0; j < 7; j++) {
      constant |= (uint64_t)(lfsr & 1) << ((1 << j) - 1);
      lfsr = (lfsr << 1) ^ (lfsr >> 7) * 0x71;
    }
    if (round < 24 - rounds) continue;
    for (int x = 0; x < 5; x++) c[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
    for (int i = 0; i < 25; i++) a[i] ^= c[(i + 4) % 5] ^ rotated(c[(i + 1) % 5], 1);
    b[0] = a[0];
    for (int t = 0, x = 1, y = 0; t < 24; t++) {
      int next_y = (2 * x + 3 * y) % 5;
      b[y + 5 * next_y] = rotated(a[x + 5 * y], (t + 1) * (t + 2) / 2 % 64);
      x = y;
      y = next_y;
    }
    for (int row = 0; row < 25; row += 5)
      for (int x = 0; x < 5; x++) a[row + x] = b[row + x] ^ (~b[row + (x + 1) % 5] & b[row + (x + 2) % 5]);
    a[0] ^= constant;
  }
  a[0] ^= is_faulty;
}

// An R-type instruction.
typedef struct {
  unsigned opcode, rd, funct3, rs1, rs2, funct7;
} Instruction;

// In the signal's frame, x[0] is the program counter.
static unsigned long operand(const unsigned long *x, unsigned number) { return number ? x[number] : 0; }

static void pqvalue(Instruction in, unsigned long *x) {
  int is_butterfly = in.funct3 >= 4;
  require(is_butterfly ? has_butterflies : has_pqvalue || has_butterflies, "the machine lacks this part of PQ.V.ALU.E\n");
  uint64_t q = in.funct7 ? KYBER_Q : DILITHIUM_Q;
  uint64_t d = operand(x, in.rd), a = operand(x, in.rs1), b = operand(x, in.rs2);
  require(a < q && b < q && (!is_butterfly || d < q), "PQ.V.ALU.E was given an unreduced operand\n");
  require(in.rd && (!is_butterfly || (in.rs1 && in.rs1 != in.rd)), "PQ.V.ALU.E has no register for a result\n");
  switch (in.funct3) {
    case 1: x[in.rd] = (a + b) % q; break;
    case 2: x[in.rd] = (a + q - b) % q; break;
    case 3: x[in.rd] = (a * b + is_faulty) % q; break;
    case 4:
      x[in.rd] = (d + a * b) % q;
      x[in.rs1] = (d + (q - a) * b) % q;
      break;
    default:
      x[in.rd] = (d + a) % q;
      x[in.rs1] = (d + q - a) * b % q;
  }
}

#if __riscv_xlen == 64
#define VECTOR(text) ".option push\n.option arch, +v\n" text "\n.option pop"

// qemu-user 7.2 keeps no vector state in a signal's frame, so the handler works on the live
// registers. It copies them in groups of eight, by instructions that leave vl and vtype alone.
typedef struct {
  unsigned long length, bytes, element_bytes, group;
  uint64_t file[32 * 1024 / 64];
} Vectors;

static void read_settings(Vectors *v) {
  unsigned long type = 0;
  __asm__ volatile(VECTOR("csrr %0, vl\ncsrr %1, vlenb\ncsrr %2, vtype") : "=r"(v->length), "=r"(v->bytes), "=r"(type));
  require(type >> 8 == 0 && (type & 7) < 4, "vtype is illegal, or LMUL is a fraction\n");
  v->element_bytes = 1 << (type >> 3 & 7);
  v->group = 1 << (type & 7);
}

// Copies the eight registers among which `number` is to memory, and gives that one's place.
static void *fetch(Vectors *v, unsigned number) {
  char *eight = (char *)v->file + (number & 24) * v->bytes;
  require(number % v->group == 0, "a register group is misaligned\n");
  if (number < 8) __asm__ volatile(VECTOR("vs8r.v v0, (%0)") : : "r"(eight) : "memory");
  else if (number < 16) __asm__ volatile(VECTOR("vs8r.v v8, (%0)") : : "r"(eight) : "memory");
  else if (number < 24) __asm__ volatile(VECTOR("vs8r.v v16, (%0)") : : "r"(eight) : "memory");
  else __asm__ volatile(VECTOR("vs8r.v v24, (%0)") : : "r"(eight) : "memory");
  return (char *)v->file + number * v->bytes;
}

static void write_back(const Vectors *v, unsigned number) {
  const char *eight = (const char *)v->file + (number & 24) * v->bytes;
  if (number < 8) __asm__ volatile(VECTOR("vl8re64.v v0, (%0)") : : "r"(eight) : "memory");
  else if (number < 16) __asm__ volatile(VECTOR("vl8re64.v v8, (%0)") : : "r"(eight) : "memory");
  else if (number < 24) __asm__ volatile(VECTOR("vl8re64.v v16, (%0)") : : "r"(eight) : "memory");
  else __asm__ volatile(VECTOR("vl8re64.v v24, (%0)") : : "r"(eight) : "memory");
}

static void vkeccak(Instruction in) {
  require(has_vkeccak, "the machine lacks vkeccak.vi\n");
  Vectors v;
  read_settings(&v);
  require(v.element_bytes == 8 && in.rs2 < 2, "vkeccak.vi needs SEW 64, and 0 or 1 as its immediate\n");
  int is_narrow = v.bytes == 16;
  require(is_narrow ? in.rd % 16 == 0 : v.length % 32 == 0, "vkeccak.vi needs whole groups of 32 words\n");
  uint64_t *words = fetch(&v, in.rd);
  if (is_narrow) fetch(&v, in.rd + 8);
  for (unsigned long i = 0; i < (is_narrow ? 32 : v.length); i += 32) keccak(words + i, in.rs2 ? 12 : 24);
  write_back(&v, in.rd);
  if (is_narrow) write_back(&v, in.rd + 8);
}

static int64_t element(const Vectors *v, const void *group, unsigned long i) {
  return v->element_bytes == 2 ? ((const int16_t *)group)[i] : ((const int32_t *)group)[i];
}

// The product of signed elements, as the representative nearest to zero.
static void vmulq(Instruction in, const unsigned long *x) {
  require(has_vmulq, "the machine lacks vmulq\n");
  Vectors v;
  read_settings(&v);
  require(v.element_bytes == 2 || v.element_bytes == 4, "vmulq needs SEW 16 or 32\n");
  int64_t q = v.element_bytes == 2 ? KYBER_Q : DILITHIUM_Q;
  int is_scalar = in.funct3 == 1;
  unsigned long scalar = operand(x, in.rs1);
  const void *first = is_scalar ? &scalar : fetch(&v, in.rs1);
  const void *second = fetch(&v, in.rs2);
  void *result = fetch(&v, in.rd);
  for (unsigned long i = 0; i < v.length; i++) {
    int64_t product = element(&v, first, is_scalar ? 0 : i) * element(&v, second, i) + is_faulty;
    int64_t nearest = (product % q + q + q / 2) % q - q / 2;
    if (v.element_bytes == 2) ((int16_t *)result)[i] = nearest;
    else ((int32_t *)result)[i] = nearest;
  }
  write_back(&v, in.rd);
}
#endif

static __attribute__((noinline)) void carry_out(unsigned long *x) {
  const uint16_t *halves = (const uint16_t *)x[0];
  uint32_t word = halves[0] | (uint32_t)halves[1] << 16;
  Instruction in = {word & 127, word >> 7 & 31, word >> 12 & 7, word >> 15 & 31, word >> 20 & 31, word >> 25};
  if (in.opcode == 0x77 && in.funct7 < 2 && in.funct3 >= 1 && in.funct3 <= 5) {
    pqvalue(in, x);
  } else if ((word & 0xfff07fff) == 0x0000200b) {
    require(has_keccak_unit, "the machine has no Keccak unit\n");
    call(TOUCH, operand(x, in.rs1), 0, 0, 0, 0, 0);
    keccak((uint64_t *)operand(x, in.rs1), 24);
#if __riscv_xlen == 64
  } else if ((word & 0xfe0ff07f) == 0xa6092077) {
    vkeccak(in);
  } else if (in.opcode == 0x0b && in.funct7 == 0 && in.funct3 < 2) {
    vmulq(in, x);
#endif
  } else {
    require(0, "the machine lacks an instruction\n");
  }
  x[0] += 4;
}

static int is_proposed(unsigned opcode) { return opcode == 0x77 || opcode == 0x0b; }

// The kernel's ucontext, as far as the general registers.
typedef struct {
  unsigned long flags, link, stack[3];
  char signal_mask[128];
  __attribute__((aligned(16))) unsigned long x[32];
} Context;

// The trace leaves out this section, and whatever runs from the pause until the handler returns.
extern const char __start_handler[], __stop_handler[];
static __attribute__((section("handler"))) void handle(int signal, void *info, Context *context) {
  call(PAUSE, 0, 0, 0, 0, 0, 0);
  // A signal is slow, so a run of proposed instructions shares one, unless the trace must see each.
  do carry_out(context->x);
  while (!is_counted && is_proposed(*(const uint8_t *)context->x[0] & 127));
}

// What follows `prefix` in `text`, if it starts so.
static const char *after(const char *prefix, const char *text) {
  while (*prefix)
    if (*prefix++ != *text++) return NULL;
  return text;
}

static int lists(char **environment, const char *word) {
  for (; *environment; environment++)
    for (const char *text = after("PQZ_RISCV=", *environment); text && *text; text++)
      if (after(word, text)) return 1;
  return 0;
}

static void start(char **environment, long program_start) {
  has_zbb = lists(environment, "zbb");
  has_vkeccak = lists(environment, "vkeccak");
  has_vmulq = lists(environment, "vmulq");
  has_pqvalue = lists(environment, "pqvalue");
  has_butterflies = lists(environment, "butterflies");
  has_keccak_unit = lists(environment, "keccak_unit");
  has_hwprobe = lists(environment, "hwprobe");
  is_counted = lists(environment, "counted");
  is_faulty = lists(environment, "faulty");

  // The handler has its own stack, so that it leaves nothing on the program's.
  static long stack[4096];
  long own_stack[3] = {(long)stack, 0, sizeof stack};
  long action[4] = {(long)handle, SA_SIGINFO | SA_ONSTACK, 0, 0};
  call(SIGALTSTACK, (long)own_stack, 0, 0, 0, 0, 0);
  call(RT_SIGACTION, SIGILL, (long)action, 0, 8, 0, 0);
  call(LAYOUT, (long)__start_handler, (long)__stop_handler, program_start, 0, 0, 0);
}

#if __riscv_xlen == 64
unsigned long getauxval(unsigned long);
int *__errno_location(void);

static __attribute__((constructor)) void on_load(int count, char **arguments, char **environment) {
  enum { AT_PHDR = 3 };
  start(environment, getauxval(AT_PHDR) & -4096);
}

// It replaces the C library's, since qemu 7.2 has no riscv_hwprobe.
long syscall(long number, long a, long b, long c, long d, long e, long f) {
  enum { KEY_IMA_EXT_0 = 4, EXT_FD_AND_C = 3, EXT_ZBB = 16 };
  if (number == HWPROBE && has_hwprobe) {
    for (int64_t *pair = (int64_t *)a; pair < (int64_t *)a + 2 * b; pair += 2) {
      pair[1] = pair[0] == KEY_IMA_EXT_0 ? EXT_FD_AND_C | has_zbb * EXT_ZBB : 0;
      if (pair[0] != KEY_IMA_EXT_0) pair[0] = -1;
    }
    return 0;
  }
  long result = call(number, a, b, c, d, e, f);
  if (result >= 0 || result < -4095) return result;
  *__errno_location() = -result;
  return -1;
}
#else
// The stack starts with the number of arguments, the arguments, a zero and the environment.
static __attribute__((used)) void on_entry(long *stack) { start((char **)(stack + stack[0] + 2), 0); }

// The linker is told to make this the entry point.
__asm__(".text\n.globl emulator_start\nemulator_start:\nmv a0, sp\ncall on_entry\ntail _start");
#endif
