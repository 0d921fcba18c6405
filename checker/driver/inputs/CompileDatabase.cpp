#include "checker/driver/inputs/CompileDatabase.h"
#include "checker/base/JSONNesting.h"
#include "checker/base/SourceText.h"
#include "checker/driver/inputs/CompilerFlags.h"
#include "checker/driver/inputs/Paths.h"
#include "checker/source/Nearness.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include <map>

using namespace llvm;

namespace ttidy::driver {

/// Its backslashes then separate folders, and escape no space.
static bool comesFromWindows(const CompileCommand &Entry, StringRef Command) {
  static const Regex Sign(
      R"re(^("[^"]*|[^ ]*)\.exe("| |$)|(^| |=|-I)"?[a-z]:\\)re",
      Regex::IgnoreCase);
  auto IsForeign = [](StringRef Path) {
    return isWindowsPath(Path) && !Path.starts_with("/");
  };
  return IsForeign(Entry.Directory) || IsForeign(Entry.File) ||
         Sign.match(Entry.Words.empty() ? Command.str()
                                        : join(Entry.Words, " "));
}

static bool fromJSON(const json::Value &Entry, CompileCommand &Result,
                     json::Path Where) {
  json::ObjectMapper Fields(Entry, Where);
  std::string Command;
  if (!Fields || !Fields.map("directory", Result.Directory) ||
      !Fields.map("file", Result.File) ||
      !Fields.mapOptional("arguments", Result.Words) ||
      !Fields.mapOptional("command", Command))
    return false;
  if (comesFromWindows(Result, Command))
    Result.Windows.emplace();
  if (Result.Words.empty())
    Result.Words = splitCommand(Command, Result.Windows.has_value());
  if (Result.Words.empty())
    Where.report("expected 'command' or 'arguments'");
  return !Result.Words.empty();
}

static std::string realPath(StringRef Path) {
  SmallString<256> Real;
  return sys::fs::real_path(Path, Real) ? Path.str() : Real.str().str();
}

/// Where most of the sources are: one that was generated on Windows is not
/// here, or only a namesake of it is.
static WindowsPaths locateCheckout(ArrayRef<CompileCommand> Entries,
                                   StringRef Folder) {
  std::map<std::pair<std::string, std::string>, unsigned> Votes;
  for (const CompileCommand &Entry : Entries) {
    if (!Entry.Windows)
      continue;
    SmallString<256> File(Entry.File);
    if (!sys::path::is_absolute(File, sys::path::Style::windows))
      File = Entry.Directory + "/" + Entry.File;
    if (auto [There, Here] = WindowsPaths::locate(File, Folder); !There.empty())
      ++Votes[{There, Here}];
  }
  if (Votes.empty())
    return {};
  auto [There, Here] = max_element(Votes, less_second())->first;
  return {There, Here};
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
  WindowsPaths Checkout = locateCheckout(*Entries, Folder);
  for (CompileCommand &Entry : *Entries) {
    if (Entry.Windows) {
      Entry.Windows = Checkout;
      Entry.Directory = Checkout.local(Entry.Directory);
      Entry.File = Checkout.local(Entry.File);
    }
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

/// More shared folders win, then the same name, then the same language. Clang's
/// `inferMissingCompileCommands` would rewrite nvcc's flags as its own.
static auto similarity(StringRef A, StringRef B) {
  using namespace sys::path;
  auto IsCuda = [](StringRef Path) {
    return extension(Path).starts_with_insensitive(".cu");
  };
  return std::tuple(source::nearness(A, B), stem(A) == stem(B),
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
