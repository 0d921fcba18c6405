#include "checker/driver/Selection.h"
#include "checker/base/SourceText.h"
#include "checker/driver/Paths.h"
#include "checker/frontend/Flags.h"
#include "checker/source/Summary.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <deque>

namespace ttidy::driver {

using namespace llvm;

namespace {

struct Part;

struct File {
  source::Summary Shape;
  bool IsSource = false;
  SmallSetVector<Part *, 2> Holders;
};

/// What is parsed wholly or not at all: a file with a `main`, the other files
/// of a folder that has one and of its subfolders, or one file of a library.
struct Part {
  bool IsMain = false;
  bool IsOfProgram = false;
  DenseSet<const File *> Files;
  SmallSetVector<Part *, 4> Callers, Callees;
};

struct ScannedUnit {
  const Unit *Source = nullptr;
  std::vector<File *> Files;
  bool IsTextured = false;
  Part *Owner = nullptr; ///< Null for a header that a source includes.
};

class LinkGraph {
public:
  explicit LinkGraph(const Plan &Work) : Work(Work) {
    for (const Unit &Each : Work.Sources)
      scan(Each, Sources).Files.front()->IsSource = true;
    for (const Unit &Each : Work.Headers)
      scan(Each, Headers);
    formParts();
    link();
  }

  /// Those that one of \p Paths leads to, by whichever name they are known.
  DenseSet<const File *> filesAt(ArrayRef<std::string> Paths) const {
    DenseSet<sys::fs::UniqueID> Wanted;
    sys::fs::UniqueID Identity;
    for (StringRef Path : Paths)
      if (!sys::fs::getUniqueID(Path, Identity))
        Wanted.insert(Identity);
    DenseSet<const File *> Found;
    for (const auto &[Path, Each] : Files)
      if (!sys::fs::getUniqueID(Path, Identity) && Wanted.contains(Identity))
        Found.insert(&Each);
    return Found;
  }

  /// A header that a source seems to include may be in an inactive `#if`, and
  /// then needs a parse of its own.
  Plan select(function_ref<bool(const ScannedUnit &)> IsWanted,
              bool KeepsIncludedHeaders) const {
    SetVector<const Part *> Needed;
    for (const ScannedUnit &Each : concat<const ScannedUnit>(Sources, Headers))
      if (Each.Owner && IsWanted(Each))
        Needed.insert(Each.Owner);
    for (auto Neighbours : {&Part::Callers, &Part::Callees})
      for (size_t Next = 0; Next < Needed.size(); ++Next)
        Needed.insert_range(Needed[Next]->*Neighbours);
    auto IsNeeded = [&](const Part *Each) { return Needed.contains(Each); };
    Plan Result{{}, {}, Work.Failures, Work.Unbuilt};
    for (const ScannedUnit &Each : Sources)
      if (IsNeeded(Each.Owner))
        Result.Sources.push_back(*Each.Source);
    for (const ScannedUnit &Each : Headers)
      if ((Each.Owner || KeepsIncludedHeaders) &&
          any_of(Each.Files.front()->Holders, IsNeeded))
        Result.Headers.push_back(*Each.Source);
    return Result;
  }

private:
  File &fileAt(const std::string &Path) {
    auto [Entry, IsNew] = Files.try_emplace(Path);
    if (IsNew)
      if (auto Text = expectedToOptional(readSourceText(Path)))
        Entry->second.Shape = source::summaryOf((*Text)->getBuffer());
    return Entry->second;
  }

  ScannedUnit &scan(const Unit &Source, std::vector<ScannedUnit> &Into) {
    // The parser will say what is wrong with the flags.
    auto Given = expectedToOptional(frontend::readFlags(Source.Job));
    source::Inclusions Included = Scanner.scan(
        frontend::searchPathOf(Source.Job, Given.value_or(frontend::Flags())));
    ScannedUnit &Result = Into.emplace_back(ScannedUnit{&Source});
    for (const std::string &Path : Included.Files)
      Result.Files.push_back(&fileAt(Path));
    auto Any = [&](bool source::Summary::*Sign) {
      return any_of(Result.Files,
                    [&](const File *Each) { return Each->Shape.*Sign; });
    };
    Result.IsTextured =
        !Given || Included.HasComputedName ||
        Any(&source::Summary::HasTextures) ||
        (Any(&source::Summary::HasDeviceCode) &&
         (Source.RestrictsKernels || Any(&source::Summary::HasRestrict)));
    return Result;
  }

  static void add(ScannedUnit &Each, Part &Owner) {
    Each.Owner = &Owner;
    for (File *Held : Each.Files) {
      Owner.Files.insert(Held);
      Held->Holders.insert(&Owner);
    }
  }

  static void connect(Part &Caller, Part &Callee) {
    Caller.Callees.insert(&Callee);
    Callee.Callers.insert(&Caller);
  }

  void formParts() {
    auto FolderOf = [](const ScannedUnit &Each) {
      return sys::path::parent_path(Each.Source->Job.Path);
    };
    StringMap<Part *> Programs;
    StringMap<Part *> Libraries;
    for (ScannedUnit &Each : Sources) {
      if (!Each.Files.front()->Shape.HasMain)
        continue;
      Part *&Rest = Programs[FolderOf(Each)];
      if (!Rest)
        Rest = &Parts.emplace_back(Part{.IsOfProgram = true});
      add(Each, Parts.emplace_back(Part{.IsMain = true, .IsOfProgram = true}));
      connect(*Each.Owner, *Rest);
    }
    auto OwnerIn = [&](StringRef Folder) -> Part & {
      for (StringRef Above = Folder; !Above.empty();
           Above = sys::path::parent_path(Above))
        if (Part *Found = Programs.lookup(Above))
          return *Found;
      // A library's file brings the rest of its folder, but not their callers.
      Part *&Rest = Libraries[Folder];
      if (!Rest)
        Rest = &Parts.emplace_back();
      Part &Own = Parts.emplace_back();
      Own.Callees.insert(Rest);
      Rest->Callees.insert(&Own);
      return Own;
    };
    for (ScannedUnit &Each : Sources)
      if (!Each.Owner)
        add(Each, OwnerIn(FolderOf(Each)));
    for (ScannedUnit &Each : Headers)
      if (Each.Files.front()->Holders.empty())
        add(Each, OwnerIn(FolderOf(Each)));
  }

  /// As the linker does, a program prefers its own definitions to another's.
  /// The file of a `main` is needed for what it calls, not for what it defines.
  void link() {
    DenseMap<uint64_t, SmallVector<const File *, 1>> Exporters;
    // What several parts include is no more than a declaration to each.
    for (const File &Each : make_second_range(Files))
      if (Each.IsSource || Each.Holders.size() == 1)
        for (uint64_t Name : Each.Shape.Exports)
          Exporters[Name].push_back(&Each);
    // Made afterwards: until then, a part's neighbours are those of its folder.
    SetVector<std::pair<Part *, Part *>> Links;
    for (Part &Caller : Parts) {
      const DenseSet<uint64_t> Own = namesOfProgram(Caller);
      for (const File *User : Caller.Files)
        for (uint64_t Name : User->Shape.Uses) {
          auto Found = Exporters.find(Name);
          if (Found == Exporters.end())
            continue;
          const bool IsLacking =
              !Own.contains(Name) && binary_search(User->Shape.Declares, Name);
          for (const File *Exporter : Found->second)
            for (Part *Callee : Exporter->Holders)
              if (!Caller.Files.contains(Exporter) && !Callee->IsMain &&
                  (IsLacking || !Callee->IsOfProgram))
                Links.insert({&Caller, Callee});
        }
    }
    for (auto [Caller, Callee] : Links)
      connect(*Caller, *Callee);
  }

  /// What \p Of defines, with the other parts of its folder.
  static DenseSet<uint64_t> namesOfProgram(const Part &Of) {
    DenseSet<uint64_t> Names;
    auto Add = [&](const Part *Each) {
      for (const File *Held : Each->Files)
        Names.insert_range(Held->Shape.Defines);
    };
    Add(&Of);
    for_each(Of.Callers, Add);
    for_each(Of.Callees, Add);
    return Names;
  }

  const Plan &Work;
  source::IncludeScanner Scanner{source::IncludeScanner::Possible};
  StringMap<File> Files;
  std::vector<ScannedUnit> Sources, Headers;
  std::deque<Part> Parts;
};

} // namespace

std::vector<source::SearchPath> searchPathsOf(const Plan &Work) {
  std::vector<source::SearchPath> Paths;
  for (const Unit &Each : concat<const Unit>(Work.Sources, Work.Headers))
    Paths.push_back(frontend::searchPathOf(
        Each.Job, expectedToOptional(frontend::readFlags(Each.Job))
                      .value_or(frontend::Flags())));
  return Paths;
}

Plan selectTextured(const Plan &Work, const Request &Asked) {
  StringSet<> Named;
  for (const std::string &Path : Asked.Paths)
    Named.insert(normalizePath(Path, Asked.WorkingDirectory));
  auto IsNamed = [&](const Unit &Each) {
    return Named.contains(Each.Job.Path);
  };
  if (Work.Headers.empty() && all_of(Work.Sources, IsNamed))
    return Work;
  return LinkGraph(Work).select(
      [&](const ScannedUnit &Each) {
        return Each.IsTextured || IsNamed(*Each.Source);
      },
      /*KeepsIncludedHeaders=*/true);
}

Plan selectAround(const Plan &Work, ArrayRef<std::string> Files) {
  const LinkGraph Graph(Work);
  const DenseSet<const File *> Wanted = Graph.filesAt(Files);
  return Graph.select(
      [&](const ScannedUnit &Each) {
        return any_of(Each.Files,
                      [&](const File *Held) { return Wanted.contains(Held); });
      },
      /*KeepsIncludedHeaders=*/false);
}

} // namespace ttidy::driver
