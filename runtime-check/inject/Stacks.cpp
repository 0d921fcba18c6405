#include "runtime-check/inject/Stacks.h"
#include "runtime-check/ptx/Kernel.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <cerrno>
#include <charconv>
#include <execinfo.h>
#include <link.h>
#include <span>

// It lies among GCC's own headers, which must stay off Clang's include path.
#include TEXTURE_SANITIZER_BACKTRACE_HEADER

namespace ttidy::sanitizer {

StackId Stacks::capture() {
  constexpr int Depth = 48;
  void *Addresses[Depth];
  const auto [At, IsNew] = Ids.try_emplace(
      std::vector(Addresses, Addresses + backtrace(Addresses, Depth)),
      ById.size() + 1);
  if (IsNew)
    ById.push_back(&At->first);
  return At->second;
}

/// Not by dladdr, whose lock a thread may hold that is waiting for ours.
static std::string binaryOf(void *Address) {
  struct Search {
    uintptr_t Address;
    std::string Path;
  } Found{reinterpret_cast<uintptr_t>(Address)};
  const auto Visit = [](dl_phdr_info *Info, size_t, void *Data) {
    auto &[Wanted, Name] = *static_cast<Search *>(Data);
    for (const ElfW(Phdr) &S : std::span(Info->dlpi_phdr, Info->dlpi_phnum))
      if (S.p_type == PT_LOAD &&
          Wanted - Info->dlpi_addr - S.p_vaddr < S.p_memsz) {
        Wanted -= Info->dlpi_addr;
        Name = *Info->dlpi_name ? Info->dlpi_name : program_invocation_name;
        return 1;
      }
    return 0;
  };
  if (!dl_iterate_phdr(Visit, &Found))
    return "?";
  const auto &[Offset, Path] = Found;
  char Digits[16];
  return concat(
      Path.substr(Path.rfind('/') + 1), "+0x",
      std::string_view(
          Digits, std::to_chars(Digits, std::end(Digits), Offset, 16).ptr));
}

/// A binary without debug information is no error.
static void ignore(void *, const char *, int) {}

backtrace_state *Stacks::tables() {
  if (!Tables)
    Tables = backtrace_create_state(nullptr, 0, ignore, nullptr);
  return Tables;
}

std::string Stacks::variableAt(const void *Address) {
  std::string Found;
  backtrace_syminfo(
      tables(), reinterpret_cast<uintptr_t>(Address),
      [](void *Into, uintptr_t, const char *Name, uintptr_t, uintptr_t) {
        if (Name)
          *static_cast<std::string *>(Into) = readableName(Name);
      },
      ignore, &Found);
  return Found;
}

const std::vector<Frame> &Stacks::symbolize(void *ReturnAddress) {
  std::vector<Frame> &Frames = Symbols[ReturnAddress];
  if (!Frames.empty())
    return Frames;
  const uintptr_t Call = reinterpret_cast<uintptr_t>(ReturnAddress) - 1;
  backtrace_pcinfo(
      tables(), Call,
      [](void *Into, uintptr_t, const char *File, int Line,
         const char *Function) {
        static_cast<std::vector<Frame> *>(Into)->push_back(
            {readableName(Function ? Function : ""), File ? File : "",
             static_cast<unsigned>(Line)});
        return 0;
      },
      ignore, &Frames);
  if (Frames.empty())
    Frames.emplace_back();
  // The symbol has the scopes that the debug name of a static function lacks.
  backtrace_syminfo(
      tables(), Call,
      [](void *Into, uintptr_t, const char *Name, uintptr_t, uintptr_t) {
        if (Name)
          static_cast<Frame *>(Into)->Function = readableName(Name);
      },
      ignore, &Frames.back());
  for (Frame &F : Frames)
    F.Binary = binaryOf(static_cast<char *>(ReturnAddress) - 1);
  return Frames;
}

static bool isPlumbing(const Frame &F, const std::string &Kernel) {
  const auto StartsWithAny =
      [](std::string_view Text,
         std::initializer_list<std::string_view> Starts) {
        return std::ranges::any_of(
            Starts, [&](std::string_view S) { return Text.starts_with(S); });
      };
  const std::string_view File =
      std::string_view(F.File).substr(F.File.rfind('/') + 1);
  const auto Plain = [](std::string_view Name) {
    Name = Name.substr(0, Name.find('<'));
    return Name.substr(Name.rfind(':') + 1);
  };
  return StartsWithAny(F.Binary, {"libtexture-sanitizer", "libcupti.",
                                  "libcuda.", "libcudart."}) ||
         StartsWithAny(F.Function,
                       {"__cuda", "libcudart", "ttidy",
                        "texture_binding::", "TextureBindingBase::",
                        "SurfaceBindingBase::", "sendTextureBindings"}) ||
         File == "texture_binding.h" ||
         contains(F.Function, "__device_stub_") || File.ends_with(".stub.c") ||
         contains(F.File, "/texture_references") ||
         StartsWithAny(F.Function, {"thrust::", "cub::"}) ||
         contains(F.File, "/include/cccl/") ||
         StartsWithAny(File, {"cuda_runtime.h", "cuda_runtime_api.h",
                              "device_functions.h"}) ||
         (File.empty() && F.Function.starts_with("cuda")) ||
         (!Kernel.empty() &&
          (F.Function == Kernel || F.Function == Plain(Kernel)));
}

std::vector<Frame> Stacks::framesOf(StackId Id, const std::string &Kernel) {
  std::vector<Frame> Frames;
  for (void *Address : *ById.at(Id - 1))
    for (const Frame &F : symbolize(Address)) {
      if (Frames.empty() && isPlumbing(F, Kernel))
        continue;
      Frames.push_back(F);
      if (F.Function == "main")
        return Frames;
    }
  return Frames;
}

} // namespace ttidy::sanitizer
