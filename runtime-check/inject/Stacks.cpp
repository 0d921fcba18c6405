#include "runtime-check/inject/Stacks.h"
#include "runtime-check/ptx/Kernel.h"
#include "runtime-check/report/Sources.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>

#include <link.h>
#include <ranges>
#include <span>
#include <unwind.h>

// It lies among GCC's own headers, which must stay off Clang's include path.
#include TEXTURE_SANITIZER_BACKTRACE_HEADER

namespace ttidy::sanitizer {

[[gnu::noinline]] StackId Stacks::capture() {
  constexpr size_t MostPointers = 4096;
  constexpr size_t MostTrails = 64;
  if (Trails.size() == MostPointers)
    Trails.clear();
  std::deque<Trail> &Known = Trails[__builtin_frame_address(0)];
  for (const Trail &T : Known)
    if (std::ranges::all_of(T.Slots, [](const auto &Slot) {
          return *Slot.first == Slot.second;
        }))
      return T.Id;

  Trail New{};
  _Unwind_Backtrace(
      [](_Unwind_Context *Frame, void *Into) {
        constexpr size_t Depth = 48;
        auto &Slots = static_cast<Trail *>(Into)->Slots;
        // NOLINTBEGIN(performance-no-int-to-ptr)
        if (auto *Address = reinterpret_cast<void *>(_Unwind_GetIP(Frame)))
          Slots.emplace_back(
              reinterpret_cast<void *const *>(_Unwind_GetCFA(Frame)) - 1,
              Address);
        // NOLINTEND(performance-no-int-to-ptr)
        return Slots.size() < Depth ? _URC_NO_REASON : _URC_END_OF_STACK;
      },
      &New);
  // The first is this function's own.
  New.Slots.erase(New.Slots.begin(), New.Slots.begin() + !New.Slots.empty());
  const auto Addresses = New.Slots | std::views::values;
  const auto [At, IsNew] = Ids.try_emplace(
      std::vector(Addresses.begin(), Addresses.end()), ById.size() + 1);
  if (IsNew)
    ById.push_back(&At->first);
  // On a processor that keeps them elsewhere, no trail ever matches.
  New.Id = At->second;
  if (Known.size() == MostTrails)
    Known.pop_back();
  Known.push_front(std::move(New));
  return At->second;
}

namespace {

struct Binary {
  uintptr_t Offset;
  std::string Path; ///< Empty if none holds the address.
};

} // namespace

static const char *pathOf(const dl_phdr_info &Info) {
  return *Info.dlpi_name ? Info.dlpi_name : program_invocation_name;
}

/// Not by dladdr, whose lock a thread may hold that is waiting for ours.
static Binary binaryOf(const void *Address) {
  Binary Found{reinterpret_cast<uintptr_t>(Address)};
  const auto Visit = [](dl_phdr_info *Info, size_t, void *Data) {
    auto &[Wanted, Name] = *static_cast<Binary *>(Data);
    for (const ElfW(Phdr) &S : std::span(Info->dlpi_phdr, Info->dlpi_phnum))
      if (S.p_type == PT_LOAD &&
          Wanted - Info->dlpi_addr - S.p_vaddr < S.p_memsz) {
        Wanted -= Info->dlpi_addr;
        Name = pathOf(*Info);
        return 1;
      }
    return 0;
  };
  dl_iterate_phdr(Visit, &Found);
  return Found;
}

/// The program may have been found on the PATH, or been replaced since.
static std::string readablePathOf(const void *Address) {
  const std::string Path = binaryOf(Address).Path;
  return Path == program_invocation_name ? "/proc/self/exe" : Path;
}

std::optional<FileTime> timeOfBinary(const void *Address) {
  return timeOfFile(readablePathOf(Address).c_str());
}

static std::string nameOf(const Binary &In) {
  const auto &[Offset, Path] = In;
  if (Path.empty())
    return "?";
  char Digits[16];
  return concat(
      Path.substr(Path.rfind('/') + 1), "+0x",
      std::string_view(
          Digits, std::to_chars(Digits, std::end(Digits), Offset, 16).ptr));
}

/// A binary without debug information is no error.
static void ignore(void *, const char *, int) {}

backtrace_state *Stacks::tablesFor(const void *Address) {
  // libbacktrace reads the binaries once, and can neither add nor free any.
  if (const std::string Path = binaryOf(Address).Path;
      Tables && (Path.empty() || InTables.contains(Path)))
    return Tables;
  dl_iterate_phdr(
      [](dl_phdr_info *Info, size_t, void *Into) {
        static_cast<std::set<std::string> *>(Into)->insert(pathOf(*Info));
        return 0;
      },
      &InTables);
  Tables = backtrace_create_state(nullptr, 0, ignore, nullptr);
  return Tables;
}

std::string Stacks::variableAt(const void *Address) {
  std::string Found;
  backtrace_syminfo(
      tablesFor(Address), reinterpret_cast<uintptr_t>(Address),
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
      tablesFor(ReturnAddress), Call,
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
      Tables, Call,
      [](void *Into, uintptr_t, const char *Name, uintptr_t, uintptr_t) {
        if (Name)
          static_cast<Frame *>(Into)->Function = readableName(Name);
      },
      ignore, &Frames.back());
  const char *Inside = static_cast<char *>(ReturnAddress) - 1;
  for (Frame &F : Frames) {
    F.Binary = nameOf(binaryOf(Inside));
    F.Built = timeOfBinary(Inside);
    F.BinaryPath = readablePathOf(Inside);
  }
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

static bool isStandardLibrary(const Frame &F) {
  return F.Function.starts_with("std::") || contains(F.File, "/include/c++/") ||
         std::ranges::any_of(
             std::array{"libc.so", "libc-", "libpthread", "libstdc++", "libc++",
                        "libgomp"},
             [&](const char *Name) { return F.Binary.starts_with(Name); });
}

std::vector<Frame> Stacks::framesOf(StackId Id, const std::string &Kernel) {
  std::vector<Frame> Frames;
  for (void *Address : *ById.at(Id - 1))
    for (const Frame &F : symbolize(Address)) {
      if ((Frames.empty() && isPlumbing(F, Kernel)) || isStandardLibrary(F))
        continue;
      Frames.push_back(F);
      if (F.Function == "main")
        return Frames;
    }
  return Frames;
}

} // namespace ttidy::sanitizer
