#include "checker/driver/scan/Selection.h"
#include "checker/driver/inputs/Paths.h"
#include "checker/driver/scan/Scan.h"
#include "checker/frontend/job/Flags.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <deque>
#include <unordered_map>

namespace ttidy::driver {

using namespace llvm;

namespace {

struct Part;

struct File {
  const source::Summary *Shape = nullptr;
  bool IsSource = false;
  SmallSetVector<Part *, 2> Holders;
};

/// What is parsed wholly or not at all: a file with a `main`, the other files
/// of a folder that has one and of its subfolders, or one file of a library.
struct Part {
  bool IsMain = false;
  bool IsOfProgram = false;
  bool LacksHeader = false;
  DenseSet<const File *> Files;
  DenseSet<uint64_t> Classes, DerivedClasses, Namespaces;
  SmallSetVector<Part *, 4> Callers, Callees;
};

struct LinkedUnit {
  const Unit *Source = nullptr;
  std::vector<File *> Files;
  bool IsTextured = false;
  bool LacksHeader = false;
  Part *Owner = nullptr; ///< Null for a header that a source includes.
};

} // namespace

class LinkGraph {
public:
  explicit LinkGraph(const Plan &Work) : Work(Work), Scanned(scan(Work)) {
    for (const ScannedUnit &Each : Scanned.Sources)
      add(Each, Sources).Files.front()->IsSource = true;
    for (const ScannedUnit &Each : Scanned.Headers)
      add(Each, Headers);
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
    for (const auto &[Path, Each] : Scanned.Files)
      if (!sys::fs::getUniqueID(Path, Identity) && Wanted.contains(Identity))
        Found.insert(&Files.at(&Each));
    return Found;
  }

  /// A header that a source seems to include may be in an inactive `#if`, and
  /// then needs a parse of its own.
  Plan select(function_ref<bool(const LinkedUnit &)> IsWanted,
              bool KeepsIncludedHeaders) const {
    SetVector<const Part *> Needed;
    for (const LinkedUnit &Each : concat<const LinkedUnit>(Sources, Headers))
      if (Each.Owner && IsWanted(Each))
        Needed.insert(Each.Owner);
    for (auto Neighbours : {&Part::Callers, &Part::Callees})
      for (size_t Next = 0; Next < Needed.size(); ++Next)
        Needed.insert_range(Needed[Next]->*Neighbours);
    auto IsNeeded = [&](const Part *Each) { return Needed.contains(Each); };
    Plan Result{{}, {}, Work.Failures};
    for (const LinkedUnit &Each : Sources)
      if (IsNeeded(Each.Owner))
        Result.Sources.push_back(*Each.Source);
    for (const LinkedUnit &Each : Headers)
      if ((Each.Owner || KeepsIncludedHeaders) &&
          any_of(Each.Files.front()->Holders, IsNeeded))
        Result.Headers.push_back(*Each.Source);
    return Result;
  }

private:
  LinkedUnit &add(const ScannedUnit &Each, std::vector<LinkedUnit> &Into) {
    LinkedUnit &Result = Into.emplace_back(
        LinkedUnit{Each.Source, {}, Each.IsTextured, Each.LacksHeader});
    for (const source::Summary *Shape : Each.Files)
      Result.Files.push_back(&Files.try_emplace(Shape, Shape).first->second);
    return Result;
  }

  static void add(LinkedUnit &Each, Part &Owner) {
    Each.Owner = &Owner;
    Owner.LacksHeader |= Each.LacksHeader;
    for (File *Held : Each.Files) {
      if (!Owner.Files.insert(Held).second)
        continue;
      Owner.Classes.insert_range(Held->Shape->Classes);
      Owner.DerivedClasses.insert_range(Held->Shape->DerivedClasses);
      Owner.Namespaces.insert_range(Held->Shape->Namespaces);
      Held->Holders.insert(&Owner);
    }
  }

  static void connect(Part &Caller, Part &Callee) {
    Caller.Callees.insert(&Callee);
    Callee.Callers.insert(&Caller);
  }

  void formParts() {
    auto FolderOf = [](const LinkedUnit &Each) {
      return sys::path::parent_path(Each.Source->Job.Path);
    };
    StringMap<Part *> Programs;
    StringMap<Part *> Libraries;
    for (LinkedUnit &Each : Sources) {
      if (!Each.Files.front()->Shape->HasMain)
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
    for (LinkedUnit &Each : Sources)
      if (!Each.Owner)
        add(Each, OwnerIn(FolderOf(Each)));
    for (LinkedUnit &Each : Headers)
      if (Each.Files.front()->Holders.empty())
        add(Each, OwnerIn(FolderOf(Each)));
  }

  /// Those of \p Each, which \p Holder reads. A class's members are reached
  /// through its name, or through a virtual function of a base.
  static void addExports(const File &Each, const Part &Holder,
                         std::vector<uint64_t> &Names) {
    append_range(Names, Each.Shape->Exports);
    for (const auto &[Scope, Name] : Each.Shape->Members)
      if (!Holder.Classes.contains(Scope) || Holder.Namespaces.contains(Scope))
        Names.push_back(Name);
      else if (Holder.DerivedClasses.contains(Scope))
        Names.push_back(source::virtualKeyOf(Name));
  }

  /// As the linker does, a program prefers its own definitions to another's.
  /// The file of a `main` is needed for what it calls, not for what it defines.
  void link() {
    // A part stands for each name, or many users and many definitions of one
    // name would take a link for each pair.
    struct Exporters {
      SmallVector<Part *, 1> Definers;
      Part *OfLibraries = nullptr, *OfAll = nullptr;
    };
    DenseMap<uint64_t, Exporters> ByName;
    for (const File &Each : make_second_range(Files))
      // What several parts include is no more than a declaration to each.
      if (Each.IsSource || Each.Holders.size() == 1)
        for (Part *Holder : Each.Holders) {
          std::vector<uint64_t> Names;
          if (!Holder->IsMain)
            addExports(Each, *Holder, Names);
          for (uint64_t Name : Names)
            ByName[Name].Definers.push_back(Holder);
        }
    // Made afterwards: until then, a part's neighbours are those of its folder.
    std::vector<std::pair<Part *, Part *>> Links;
    auto Link = [&](Part &Caller, Exporters &To, bool TakesPrograms) {
      auto Fits = [&](const Part *Callee) {
        return TakesPrograms || !Callee->IsOfProgram;
      };
      if (To.Definers.size() == 1) {
        if (To.Definers.front() != &Caller && Fits(To.Definers.front()))
          Links.emplace_back(&Caller, To.Definers.front());
        return;
      }
      Part *&Name = TakesPrograms ? To.OfAll : To.OfLibraries;
      if (!Name) {
        Name = &SharedNames.emplace_back();
        for (Part *Callee : make_filter_range(To.Definers, Fits))
          Links.emplace_back(Name, Callee);
      }
      Links.emplace_back(&Caller, Name);
    };
    for (Part &Caller : Parts) {
      const DenseSet<uint64_t> Own = namesOfProgram(Caller);
      for (const File *User : Caller.Files)
        for (uint64_t Name : User->Shape->Uses) {
          auto Found = ByName.find(Name);
          if (Found == ByName.end())
            continue;
          // A missing header may be the one that declares it.
          Link(Caller, Found->second,
               (Caller.LacksHeader && !Own.contains(Name)) ||
                   any_of(std::ranges::equal_range(
                              User->Shape->Declares, Name, {},
                              &std::pair<uint64_t, uint64_t>::first),
                          [&](const auto &Each) {
                            return !Own.contains(Each.second);
                          }));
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
        Names.insert_range(Held->Shape->Defines);
    };
    Add(&Of);
    for_each(Of.Callers, Add);
    for_each(Of.Callees, Add);
    return Names;
  }

  const Plan &Work;
  const Scan Scanned;
  std::unordered_map<const source::Summary *, File> Files;
  std::vector<LinkedUnit> Sources, Headers;
  std::deque<Part> Parts, SharedNames;
};

Selector::Selector(const Plan &Work) : Work(Work) {}

Selector::~Selector() = default;

const LinkGraph &Selector::graph() {
  if (!Scanned)
    Scanned = std::make_unique<LinkGraph>(Work);
  return *Scanned;
}

std::vector<source::SearchPath> searchPathsOf(const Plan &Work) {
  std::vector<source::SearchPath> Paths;
  for (const Unit &Each : concat<const Unit>(Work.Sources, Work.Headers))
    Paths.push_back(frontend::searchPathOf(
        Each.Job, expectedToOptional(frontend::readFlags(Each.Job))
                      .value_or(frontend::Flags())));
  return Paths;
}

Plan Selector::textured(const Request &Asked) {
  StringSet<> Named;
  for (const std::string &Path : Asked.Paths)
    Named.insert(normalizePath(Path, Asked.WorkingDirectory));
  auto IsNamed = [&](const Unit &Each) {
    return Named.contains(Each.Job.Path);
  };
  if (Work.Headers.empty() && all_of(Work.Sources, IsNamed))
    return Work;
  return graph().select(
      [&](const LinkedUnit &Each) {
        return Each.IsTextured || IsNamed(*Each.Source);
      },
      /*KeepsIncludedHeaders=*/true);
}

Plan Selector::around(ArrayRef<std::string> Files) {
  const LinkGraph &Graph = graph();
  const DenseSet<const File *> Wanted = Graph.filesAt(Files);
  return Graph.select(
      [&](const LinkedUnit &Each) {
        return any_of(Each.Files,
                      [&](const File *Held) { return Wanted.contains(Held); });
      },
      /*KeepsIncludedHeaders=*/false);
}

} // namespace ttidy::driver
