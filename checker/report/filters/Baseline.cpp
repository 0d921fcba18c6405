#include "checker/report/filters/Baseline.h"
#include "checker/base/Display.h"
#include "checker/report/JSONFile.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ttidy {

static constexpr StringLiteral FormatName = "texture-tidy-baseline";
static constexpr int64_t Version = 1;

namespace {

struct Entry {
  FindingKey Key;
  int64_t Count = 0;
};

bool fromJSON(const json::Value &Value, Entry &Into, json::Path Where) {
  json::ObjectMapper Fields(Value, Where);
  if (!Fields || !Fields.map("file", Into.Key.File) ||
      !Fields.map("rule", Into.Key.Rule) ||
      !Fields.map("function", Into.Key.Function) ||
      !Fields.map("code", Into.Key.Code) || !Fields.map("count", Into.Count))
    return false;
  if (Into.Count < 1 || Into.Count > INT32_MAX) {
    Where.field("count").report("expected a count from 1");
    return false;
  }
  return true;
}

} // namespace

void Baseline::add(ArrayRef<ReportedFinding> Findings) {
  for (const ReportedFinding &F : Findings)
    ++Counts[F.Key];
}

Expected<Baseline> Baseline::read(StringRef Path) {
  Expected<json::Value> Document = readJSON(Path);
  if (!Document)
    return Document.takeError();
  const json::Object *Top = Document->getAsObject();
  if (!Top || Top->getString("format") != FormatName)
    return createStringError("it was not made by --write-baseline");
  int64_t Stated = Top->getInteger("version").value_or(0);
  if (Stated < 1)
    return createStringError("its 'version' is not a number from 1");
  if (Stated > Version)
    return createStringError("it has version " + Twine(Stated) +
                             ", and this texture-tidy reads up to " +
                             Twine(Version) + "; upgrade texture-tidy");
  std::vector<Entry> Entries;
  json::Path::Root Where("baseline");
  if (!json::ObjectMapper(*Document, Where).map("findings", Entries))
    return Where.getError();
  Baseline Result;
  for (const Entry &Each : Entries)
    Result.Counts[Each.Key] += Each.Count;
  return Result;
}

void Baseline::print(raw_ostream &OS) const {
  json::OStream Out(OS, /*IndentSize=*/2);
  Out.object([&] {
    Out.attribute("format", FormatName);
    Out.attribute("version", Version);
    Out.attributeArray("findings", [&] {
      for (const auto &Each : Counts)
        Out.object([&] {
          Out.attribute("file", Each.first.File);
          Out.attribute("rule", Each.first.Rule);
          Out.attribute("function", Each.first.Function);
          Out.attribute("code", Each.first.Code);
          Out.attribute("count", Each.second);
        });
    });
  });
  OS << '\n';
}

static std::string pathOf(const FindingKey &Key, StringRef Root) {
  SmallString<256> Path(Key.File);
  sys::path::make_absolute(Root, Path);
  return Path.str().str();
}

static FindingKey inAnyFile(FindingKey Key) {
  Key.File.clear();
  return Key;
}

size_t Baseline::absorb(std::vector<ReportedFinding> &Findings, StringRef Root,
                        function_ref<bool(const Finding &)> SeemsNew) {
  std::multimap<FindingKey, uint64_t *> OfVanishedFiles;
  for (auto &[Key, Count] : Counts)
    if (!sys::fs::exists(pathOf(Key, Root)))
      OfVanishedFiles.emplace(inAnyFile(Key), &Count);
  auto Take = [](uint64_t &Count) {
    if (Count == 0)
      return false;
    --Count;
    return true;
  };

  std::vector<const ReportedFinding *> Left;
  for (bool IsNew : {false, true})
    for (bool IsRepeat : {false, true})
      for (const ReportedFinding &F : Findings)
        if (F.IsRepeat == IsRepeat && SeemsNew(F) == IsNew)
          Left.push_back(&F);
  auto Keys = {&ReportedFinding::KeyToSemicolon, &ReportedFinding::Key};
  for (auto Key : Keys)
    erase_if(Left, [&](const ReportedFinding *F) {
      auto Known = Counts.find(F->*Key);
      return Known != Counts.end() && Take(Known->second);
    });
  // A file that was renamed or split keeps its entries.
  for (auto Key : Keys)
    erase_if(Left, [&](const ReportedFinding *F) {
      return any_of(make_range(OfVanishedFiles.equal_range(inAnyFile(F->*Key))),
                    [&](const auto &Known) { return Take(*Known.second); });
    });

  std::erase_if(Counts, [](const auto &Each) { return Each.second == 0; });

  sort(Left);
  std::vector<ReportedFinding> New;
  append_range(New, make_pointee_range(Left));
  Findings.swap(New);
  return New.size() - Findings.size();
}

std::vector<Note> Baseline::dropGone(
    StringRef Root,
    function_ref<bool(const FindingKey &, const std::string &)> HasGone) {
  std::vector<Note> Notes;
  std::erase_if(Counts, [&](const auto &Each) {
    const auto &[Key, Count] = Each;
    std::string Path = pathOf(Key, Root);
    if (!HasGone(Key, Path))
      return false;
    std::string Message = Key.Rule + " at '" + Key.Code + "'";
    if (!Key.Function.empty())
      Message += " in '" + Key.Function + "'";
    if (Count > 1)
      Message += ", " + countOf(Count, "time");
    Notes.push_back({{Path}, Message});
    return true;
  });
  return Notes;
}

} // namespace ttidy
