#include "checker/driver/CompileDatabase.h"
#include "checker/driver/CompilerFlags.h"
#include "checker/driver/Paths.h"
#include "checker/report/JSONNesting.h"
#include "checker/report/SourceText.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ttidy::driver {

static bool fromJSON(const json::Value &Entry, CompileCommand &Result,
                     json::Path Where) {
  json::ObjectMapper Fields(Entry, Where);
  std::string Command;
  if (!Fields || !Fields.map("directory", Result.Directory) ||
      !Fields.map("file", Result.File) ||
      !Fields.mapOptional("arguments", Result.Words) ||
      !Fields.mapOptional("command", Command))
    return false;
  if (Result.Words.empty())
    Result.Words = splitCommand(Command);
  if (Result.Words.empty())
    Where.report("expected 'command' or 'arguments'");
  return !Result.Words.empty();
}

static std::string realPath(StringRef Path) {
  SmallString<256> Real;
  return sys::fs::real_path(Path, Real) ? Path.str() : Real.str().str();
}

Expected<CompileDatabase> CompileDatabase::parse(StringRef Json,
                                                 StringRef Folder) {
  if (nestsTooDeeply(Json))
    return createStringError("it is nested too deeply");
  // One Latin-1 byte in a macro's value shouldn't lose the database.
  auto Entries = json::parse<std::vector<CompileCommand>>(
      json::isUTF8(Json) ? Json.str() : json::fixUTF8(Json), "commands");
  if (!Entries)
    return Entries.takeError();
  CompileDatabase Result;
  for (CompileCommand &Entry : *Entries) {
    Entry.Directory = normalizePath(Entry.Directory, Folder);
    Entry.File = normalizePath(Entry.File, Entry.Directory);
    if (Result.IndexByRealPath
            .try_emplace(realPath(Entry.File), Result.Commands.size())
            .second)
      Result.Commands.push_back(std::move(Entry));
  }
  return Result;
}

Expected<CompileDatabase> CompileDatabase::load(StringRef Path) {
  SmallString<256> File(Path);
  if (sys::fs::is_directory(File))
    sys::path::append(File, "compile_commands.json");
  auto Describe = [&](Error Reason) {
    return createStringError("cannot read the compile database '" + File +
                             "': " + toString(std::move(Reason)));
  };
  Expected<std::unique_ptr<MemoryBuffer>> Text = readSourceText(File);
  if (!Text)
    return Describe(Text.takeError());
  Expected<CompileDatabase> Result =
      parse((*Text)->getBuffer(), sys::path::parent_path(File));
  if (!Result)
    return Describe(Result.takeError());
  return Result;
}

/// More shared folders win, then the same name, then the same language.
static auto similarity(StringRef A, StringRef B) {
  using namespace sys::path;
  const char *Differs =
      std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first;
  auto IsCuda = [](StringRef Path) {
    return extension(Path).starts_with_insensitive(".cu");
  };
  return std::tuple(std::count(A.begin(), Differs, '/'), stem(A) == stem(B),
                    IsCuda(A) == IsCuda(B));
}

const CompileCommand *CompileDatabase::commandFor(StringRef File) const {
  if (Commands.empty())
    return nullptr;
  if (auto Own = IndexByRealPath.find(realPath(File));
      Own != IndexByRealPath.end())
    return &Commands[Own->second];
  return &*max_element(Commands, [&](const auto &A, const auto &B) {
    return similarity(File, A.File) < similarity(File, B.File);
  });
}

} // namespace ttidy::driver
