// A qemu plugin for single-threaded programs. Between two getppid() calls it records every basic
// block executed, and hashes the path taken and, on request, the addresses touched.
//
// It writes to the folder in PQZ_TRACE_FOLDER:
//   blocks   a line per translated block: its offset in the program, then each instruction in hex
//   path     the line number of each block executed, as native 32-bit words
//   regions  a line per region: blocks executed, the hash, then the CPACF counters
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// From qemu-plugin.h, which distributions do not ship.
uint64_t qemu_plugin_tb_vaddr(void *);
size_t qemu_plugin_tb_n_insns(void *);
void *qemu_plugin_tb_get_insn(void *, size_t);
size_t qemu_plugin_insn_size(void *);
const uint8_t *qemu_plugin_insn_data(void *);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t, void *);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t, void *);
void qemu_plugin_register_vcpu_tb_exec_cb(void *, void *, int, void *);
void qemu_plugin_register_vcpu_mem_cb(void *, void *, int, int, void *);
enum { NO_REGISTERS = 0, READS_AND_WRITES = 3 };
int qemu_plugin_version = 1;

enum { LAYOUT = 9000, PAUSE, COUNT, TOUCH };  // as in emulator/protocol.rs
enum { COUNTERS = 10 };  // at least as many as `Work` has kinds

static FILE *blocks, *path, *regions;
static uint64_t guest_start, guest_end, program_start, block_count;
static int64_t getppid_number, sigreturn_number;
static int recording, paused, with_addresses;
static struct {
  uint64_t steps, digest, work[COUNTERS];
} region;

static void mix(uint64_t value) {
  region.digest = (region.digest ^ value) * 0x9e3779b97f4a7c15;
  region.digest ^= region.digest >> 32;
}

static void on_block(unsigned cpu, void *line) {
  uint32_t step = (uintptr_t)line;
  if (!recording || paused) return;
  fwrite_unlocked(&step, sizeof step, 1, path);
  region.steps++;
}

static void on_enter(unsigned cpu, void *address) {
  if (recording && !paused) mix((uintptr_t)address);
}

static void on_access(unsigned cpu, uint32_t info, uint64_t address, void *unused) {
  if (recording && !paused) mix(address);
}

static void on_translate(uint64_t plugin, void *block) {
  uint64_t address = qemu_plugin_tb_vaddr(block);
  if (address >= guest_start && address < guest_end) return;
  fprintf(blocks, "%" PRIx64, address - program_start);
  for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); i++) {
    void *instruction = qemu_plugin_tb_get_insn(block, i);
    fputc(' ', blocks);
    for (size_t j = 0; j < qemu_plugin_insn_size(instruction); j++)
      fprintf(blocks, "%02x", qemu_plugin_insn_data(instruction)[j]);
    if (with_addresses)
      qemu_plugin_register_vcpu_mem_cb(instruction, on_access, NO_REGISTERS, READS_AND_WRITES, NULL);
  }
  fputc('\n', blocks);
  if (with_addresses)
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_enter, NO_REGISTERS, (void *)address);
  else
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_block, NO_REGISTERS, (void *)block_count++);
}

static void on_marker(void) {
  if (recording) {
    fprintf(regions, "%" PRIu64 " %" PRIu64, region.steps, region.digest);
    for (int i = 0; i < COUNTERS; i++) fprintf(regions, " %" PRIu64, region.work[i]);
    fputc('\n', regions);
  }
  fflush(NULL);
  memset(&region, 0, sizeof region);
  recording = !recording;
}

static void on_syscall(uint64_t plugin, unsigned cpu, int64_t number, uint64_t a, uint64_t b, uint64_t c) {
  if (number == getppid_number) on_marker();
  if (number == sigreturn_number) paused = 0;
  switch (number) {
    case LAYOUT:
      guest_start = a;
      guest_end = b;
      program_start = c;
      break;
    case PAUSE: paused = 1; break;
    case COUNT: region.work[a % COUNTERS] += b; break;
    case TOUCH:
      mix(a);
      mix(b);
      mix(c);
      break;
  }
}

static FILE *create(const char *name) {
  char file[4096];
  snprintf(file, sizeof file, "%s/%s", getenv("PQZ_TRACE_FOLDER"), name);
  return fopen(file, "w");
}

// The description of qemu starts with the name of its target.
int qemu_plugin_install(uint64_t plugin, const char **info, int argc, char **argv) {
  int is_riscv = strncmp(*info, "riscv", 5) == 0;
  getppid_number = is_riscv ? 173 : 64;
  sigreturn_number = is_riscv ? 139 : 173;
  with_addresses = getenv("PQZ_TRACE_ADDRESSES") != NULL;
  blocks = create("blocks");
  path = create("path");
  regions = create("regions");
  qemu_plugin_register_vcpu_tb_trans_cb(plugin, on_translate);
  qemu_plugin_register_vcpu_syscall_cb(plugin, on_syscall);
  return !(blocks && path && regions);
}
