// PyTorch's caching allocator tells its profiler of each block that it hands
// out or takes back, by a call from one of its libraries into another. We point
// that call at a function of ours, which passes it on. The mangled name fixes
// the signature, so a version that changes it is only announced.
#include "runtime-check/inject/Tensors.h"
#include "runtime-check/inject/Session.h"
#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

namespace ttidy::sanitizer {
namespace {

constexpr std::string_view Library = "/libc10_cuda.so";
constexpr const char *Symbol =
    "_ZN3c1027reportMemoryUsageToProfilerEPvlmmNS_6DeviceE";

/// The last parameter is a struct of two bytes, passed in a register.
using Report = void (*)(void *, int64_t, size_t, size_t, uint64_t);

struct Import {
  std::string Path;
  Report *Entry = nullptr; ///< In the library's table of imported functions.
  bool IsReadOnly = false;
};

} // namespace

static Session *Listener;
static Report Profiler;

static void onReport(void *Block, int64_t Bytes, size_t Allocated,
                     size_t Reserved, uint64_t Device) {
  if (const OwnCalls Inside(*Listener); Inside) {
    ++Listener->State.Version;
    if (Bytes > 0)
      Listener->State.Memories.allocatePart(idOf(Block), Bytes,
                                            Listener->Graphs.Captures != 0);
    else
      Listener->State.Memories.freePart(idOf(Block));
  }
  Profiler(Block, Bytes, Allocated, Reserved, Device);
}

static Report *findEntry(ElfW(Addr) Base, const ElfW(Dyn) * Dynamic) {
  std::map<int64_t, uint64_t> Values;
  for (; Dynamic->d_tag != DT_NULL; ++Dynamic)
    Values[Dynamic->d_tag] = Dynamic->d_un.d_val;
  // Some loaders relocate these, and some don't.
  const auto Address = [&](int64_t Tag) {
    return Values[Tag] < Base ? Values[Tag] + Base : Values[Tag];
  };
  const auto *Symbols = handleOf<const ElfW(Sym) *>(Address(DT_SYMTAB));
  const auto *Names = handleOf<const char *>(Address(DT_STRTAB));
  // With -fno-plt, the call's relocation is among those of data.
  for (const auto &[Table, Size] :
       {std::pair(DT_JMPREL, DT_PLTRELSZ), {DT_RELA, DT_RELASZ}})
    for (const ElfW(Rela) &R :
         std::span(handleOf<const ElfW(Rela) *>(Address(Table)),
                   Values[Size] / sizeof(ElfW(Rela))))
      if (std::string_view(Names + Symbols[ELF64_R_SYM(R.r_info)].st_name) ==
          Symbol)
        return handleOf<Report *>(Base + R.r_offset);
  return nullptr;
}

static int findImport(dl_phdr_info *Info, size_t, void *Into) {
  if (!std::string_view(Info->dlpi_name).ends_with(Library))
    return 0;
  Import &Found = *static_cast<Import *>(Into);
  Found.Path = Info->dlpi_name;
  const std::span Segments(Info->dlpi_phdr, Info->dlpi_phnum);
  for (const ElfW(Phdr) &S : Segments)
    if (S.p_type == PT_DYNAMIC)
      Found.Entry =
          findEntry(Info->dlpi_addr,
                    handleOf<const ElfW(Dyn) *>(Info->dlpi_addr + S.p_vaddr));
  // The loader protects only the whole pages of that segment.
  const uint64_t Page = sysconf(_SC_PAGESIZE);
  const uint64_t At =
      reinterpret_cast<uintptr_t>(Found.Entry) - Info->dlpi_addr;
  for (const ElfW(Phdr) &S : Segments)
    Found.IsReadOnly |= S.p_type == PT_GNU_RELRO && At >= S.p_vaddr &&
                        At < (S.p_vaddr + S.p_memsz) / Page * Page;
  return 1;
}

static bool redirect(const Import &Found) {
  void *Handle = dlopen(Found.Path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
  Profiler = Handle ? reinterpret_cast<Report>(dlsym(Handle, Symbol)) : nullptr;
  const uint64_t Page = sysconf(_SC_PAGESIZE);
  void *Start =
      handleOf<void *>(reinterpret_cast<uintptr_t>(Found.Entry) / Page * Page);
  if (!Profiler ||
      (Found.IsReadOnly && mprotect(Start, Page, PROT_READ | PROT_WRITE)))
    return false;
  *Found.Entry = onReport;
  if (Found.IsReadOnly)
    mprotect(Start, Page, PROT_READ);
  return true;
}

void followTensors(const Call &C) {
  Import Found;
  if (Listener || !dl_iterate_phdr(findImport, &Found))
    return;
  Listener = &C.S;

  // A thread that holds the loader's lock may be waiting for ours.
  C.Locked.unlock();
  const bool Follows = Found.Entry && redirect(Found);
  C.Locked.lock();
  if (!Follows)
    C.S.Out.gap("this PyTorch doesn't show its tensors, so their bounds and "
                "lifetimes are not checked",
                "");
}

} // namespace ttidy::sanitizer
