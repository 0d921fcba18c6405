// Reads the input as a compile database, or failing that as one command. What
// follows a `|` is the options file `/project/more`.
#include "checker/driver/inputs/CompileDatabase.h"
#include "checker/driver/inputs/CompilerFlags.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;
using namespace ttidy::driver;

/// Whatever the command, only flags that bear on parsing may reach Clang.
static void requireHarmless(ArrayRef<std::string> Flags) {
  static constexpr StringRef Prefixes[] = {
      "-I",    "-isystem",   "-iquote", "-idirafter",         "-D", "-U",
      "-std=", "--sysroot=", "--gcc-",  "--offload-arch=sm_", "-x"};
  static constexpr StringRef Words[] = {
      "-pthread",      "-fno-operator-names", "-fshort-enums", "-fshort-wchar",
      "-fsigned-char", "-funsigned-char",     "-nostdinc++"};
  for (size_t I = 0; I < Flags.size(); ++I) {
    StringRef Flag = Flags[I];
    auto Extends = [&](StringRef Prefix) {
      return Flag.starts_with(Prefix) && Flag != Prefix;
    };
    bool IsHarmless =
        Flag == "-include" || Flag == "-imacros"
            ? ++I < Flags.size()
            : is_contained(Words, Flag) || any_of(Prefixes, Extends);
    if (!IsHarmless)
      report_fatal_error("'" + Flag + "' got through");
  }
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  auto [Text, Options] =
      StringRef(reinterpret_cast<const char *>(Data), Size).split('|');
  vfs::InMemoryFileSystem Files;
  Files.addFile("/project/more", 0, MemoryBuffer::getMemBufferCopy(Options));

  std::optional<CompileDatabase> Database =
      expectedToOptional(CompileDatabase::parse(Text, "/project"));
  if (!Database) {
    requireHarmless(
        translateFlags(splitCommand(Text), "/project", Files).Clang);
    return 0;
  }
  for (const CompileCommand &Command : Database->commands())
    requireHarmless(
        translateFlags(Command.Words, Command.Directory, Files).Clang);
  if (!Database->commandFor("/project/a.cuh") != Database->commands().empty())
    report_fatal_error("a header got no command");
  return 0;
}
