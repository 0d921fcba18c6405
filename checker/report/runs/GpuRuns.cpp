#include "checker/report/runs/GpuRuns.h"
#include "checker/base/Display.h"
#include "checker/report/JSONFile.h"
#include "rules/Registry.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SHA256.h"

using namespace llvm;

namespace ttidy {
namespace {

struct Frame {
  std::string File;
  int Line = 0;
};
struct Remark {
  std::string Message;
  std::vector<Frame> Frames;
};
struct StoredFault : Remark {
  std::string Rule, Kernel, Cure;
  std::vector<Remark> Notes;
};
struct StoredSite : Frame {
  std::string Kernel;
  std::map<std::string, int64_t> Launches;
};
struct Source {
  std::string File, Path, Sha256, Reason;
};
struct Document {
  std::vector<StoredFault> Faults;
  std::vector<StoredSite> Sites;
  std::vector<Source> Sources;
  std::vector<std::string> Checks;
};

bool fromJSON(const json::Value &Value, Frame &Into, json::Path At) {
  json::ObjectMapper Has(Value, At);
  return Has && Has.map("file", Into.File) && Has.map("line", Into.Line);
}

bool fromJSON(const json::Value &Value, Remark &Into, json::Path At) {
  json::ObjectMapper Has(Value, At);
  return Has && Has.map("message", Into.Message) &&
         Has.map("frames", Into.Frames);
}

bool fromJSON(const json::Value &Value, StoredFault &Into, json::Path At) {
  json::ObjectMapper Has(Value, At);
  return fromJSON(Value, static_cast<Remark &>(Into), At) &&
         Has.map("rule", Into.Rule) && Has.map("kernel", Into.Kernel) &&
         Has.map("cure", Into.Cure) && Has.map("notes", Into.Notes);
}

bool fromJSON(const json::Value &Value, StoredSite &Into, json::Path At) {
  json::ObjectMapper Has(Value, At);
  return fromJSON(Value, static_cast<Frame &>(Into), At) &&
         Has.map("kernel", Into.Kernel) && Has.map("launches", Into.Launches);
}

bool fromJSON(const json::Value &Value, Source &Into, json::Path At) {
  json::ObjectMapper Has(Value, At);
  if (!Has || !Has.map("file", Into.File))
    return false;
  Into.Path = Into.File;
  return Has.mapOptional("path", Into.Path) &&
         Has.mapOptional("sha256", Into.Sha256) &&
         Has.mapOptional("reason", Into.Reason);
}

bool fromJSON(const json::Value &Value, Document &Into, json::Path At) {
  json::ObjectMapper Has(Value, At);
  return Has && Has.map("sites", Into.Sites) &&
         Has.map("sources", Into.Sources) && Has.map("checks", Into.Checks) &&
         Has.map("findings", Into.Faults);
}

} // namespace

/// The folders in \p Path that it could start from, were they \p Root.
static SmallVector<StringRef> likelyRoots(StringRef Path, StringRef Root) {
  SmallVector<StringRef> Found;
  for (size_t Start = 0; Start < Path.size();
       Start = std::min(Path.find('/', Start), Path.size()) + 1)
    if (const StringRef Rest = Path.drop_front(Start);
        !Rest.starts_with("/") && !Rest.contains("../") &&
        sys::fs::is_regular_file(Root + "/" + Rest))
      Found.push_back(Path.take_front(Start));
  return Found;
}

/// Where the project lay when it was built: the folder that explains most.
static StringRef rootOfBuild(ArrayRef<Source> All, StringRef Root) {
  std::map<StringRef, unsigned> Votes;
  for (const Source &Each : All)
    for (StringRef Folder : likelyRoots(Each.Path, Root))
      Votes[Folder] += Folder.starts_with("/");
  return Votes.empty() ? "" : max_element(Votes, less_second())->first;
}

/// Today's path for each of the report's names that is the project's.
static Expected<StringMap<std::string>>
matchSources(ArrayRef<Source> All, StringRef Root, SourceCache &Sources) {
  const StringRef Built = rootOfBuild(All, Root);
  StringMap<std::string> Ours;
  for (const Source &Each : All) {
    const auto Roots = likelyRoots(Each.Path, Root);
    if (Each.Path.starts_with('/') ? !is_contained(Roots, Built)
                                   : Roots.empty())
      continue;
    const std::string Name = Each.Path.substr(
        (Each.Path.starts_with('/') ? Built : Roots.front()).size());
    const std::string Path = (Root + "/" + Name).str();
    if (Each.Sha256.empty())
      return createStringError("it can't tell which text of '" + Name +
                               "' was built (" + Each.Reason +
                               "); build and run again");
    if (toHex(SHA256::hash(arrayRefFromStringRef(Sources.saved(Path))),
              /*LowerCase=*/true) != Each.Sha256)
      return createStringError("it was made from another text of '" + Name +
                               "'; build and run again");
    Ours[Each.File] = Path;
  }
  if (Ours.empty())
    return createStringError("it names no file of this project; the program "
                             "must launch a kernel, and be built with -g");
  return Ours;
}

Error GpuRuns::read(StringRef Path, StringRef Root, ArrayRef<StringRef> Rules,
                    SourceCache &Sources) {
  Expected<json::Value> Value = readJSON(Path);
  if (!Value)
    return Value.takeError();
  Document Run;
  if (json::Path::Root At("report"); !fromJSON(*Value, Run, At))
    return createStringError(
        "it was not made by 'texture-sanitizer --format=json': " +
        toString(At.getError()));
  for (StringRef Rule : Rules)
    if (!is_contained(Run.Checks, Rule))
      return createStringError("it was made without '" + Rule +
                               "'; give both tools the same --checks");
  StringMap<std::string> Ours;
  if (Error E = matchSources(Run.Sources, Root, Sources).moveInto(Ours))
    return E;
  for (const auto &Each : Ours)
    Files.insert(Each.getValue());

  // The caret goes to the start of the statement, by which baselines know it.
  auto PlacesOf = [&](ArrayRef<Frame> Frames) {
    std::vector<Place> Places;
    for (const Frame &Each : Frames) {
      const std::string File = Ours.lookup(Each.File);
      if (const ArrayRef<StringRef> Lines = Sources.lines(File);
          Each.Line > 0 && std::cmp_less_equal(Each.Line, Lines.size())) {
        const StringRef Text = Lines[Each.Line - 1];
        Places.push_back(
            {File, static_cast<uint32_t>(Each.Line),
             static_cast<uint32_t>(Text.size() - Text.ltrim().size() + 1)});
      }
    }
    return Places;
  };
  auto First = [&](ArrayRef<Frame> Frames) {
    const std::vector<Place> Places = PlacesOf(Frames);
    return Places.empty() ? Place() : Places.front();
  };
  for (StoredSite &Each : Run.Sites)
    Sites.push_back(
        {First(static_cast<Frame &>(Each)), Each.Kernel,
         !Each.Launches["unchecked"] && !Each.Launches["excluded"]});
  for (const StoredFault &Each : Run.Faults) {
    Finding Seen{.Where = First(Each.Frames),
                 .Rule = Each.Rule,
                 .Message = Each.Message,
                 .Advice = Each.Cure,
                 .IsFragile = isUsuallyFragile(Each.Rule)};
    for (const Remark &Step : Each.Notes)
      if (Place Where = First(Step.Frames); !Where.File.empty())
        Seen.Notes.push_back({std::move(Where), Step.Message});
    Faults.push_back({std::move(Seen), PlacesOf(Each.Frames), Each.Kernel});
  }
  return Error::success();
}

} // namespace ttidy
