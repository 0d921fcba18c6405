#include "checker/ledger/Ledger.h"
#include "checker/base/SourceText.h"
#include "checker/source/CudaWords.h"
#include "checker/source/Project.h"
#include "llvm/ADT/SetVector.h"

namespace ttidy::ledger {
namespace {

using namespace source;

bool isFetchName(StringRef Name) {
  return Name == "__ldg" || isTextureAccess(Name);
}

bool isCalled(const Word &Name) { return afterName(Name).is("("); }

/// Whether what follows \p Name shows that it is no function's.
bool isVariable(const Word &Name) {
  return Name.After->isOneOf({".", "->", "=", "["});
}

/// Whether only the type of \p Name is asked for.
bool isUnevaluated(const Word &Name) {
  for (const Word *Open = Name.Opener; Open; Open = Open->Opener)
    if (Open->is("(") && Open->Before->isOneOf({"decltype", "sizeof"}))
      return true;
  return false;
}

bool isFetch(const Word &Name) {
  return isFetchName(Name.Text) && isCalled(Name) && !isMemberAccess(Name) &&
         !(Name.In && Name.In->Name == &Name);
}

/// Reads the files that can hold an entry or lead to one. The others, most of a
/// large library, cost no memory.
class Texts {
public:
  explicit Texts(const llvm::StringSet<> &Names) : Names(Names) {}

  SearchPath add(const Unit &Parsed) {
    SearchPath Path{Parsed.MainFile};
    load(Parsed.MainFile, /*IsNeeded=*/true);
    for (const std::string &File : Parsed.Files)
      if (File != Parsed.MainFile && load(File, /*IsNeeded=*/false))
        Path.ForcedIncludes.push_back(File);
    return Path;
  }

  StringRef textOf(StringRef Path) const {
    auto Found = Kept.find(Path);
    return Found != Kept.end() && Found->second ? Found->second->getBuffer()
                                                : "";
  }

private:
  bool matters(StringRef Token) const {
    return Token == "__global__" || Token == "__device__" || Token == "<<<" ||
           isLaunchCall(Token) || isFetchName(Token) || Names.contains(Token);
  }

  bool load(StringRef Path, bool IsNeeded) {
    auto [Known, IsNew] = Kept.try_emplace(Path);
    if (IsNew)
      if (auto Text = llvm::expectedToOptional(readSourceText(Path));
          Text && (IsNeeded ||
                   llvm::any_of(tokensOf((*Text)->getBuffer()),
                                [&](StringRef Each) { return matters(Each); })))
        Known->second = std::move(*Text);
    return Known->second != nullptr;
  }

  const llvm::StringSet<> &Names;
  llvm::StringMap<std::unique_ptr<llvm::MemoryBuffer>> Kept;
};

Mark markOf(const Word &Name, const Word *First, const Word *Last) {
  Mark Result{Name.Text.str(), Name.Site->place()};
  Result.FirstLine = Result.LastLine = Result.Where.Line;
  // A macro's arguments and its body take turns.
  for (const Word *Each = First; Each <= Last; ++Each) {
    const uint32_t Line = Each->Site->place().Line;
    Result.FirstLine = std::min(Result.FirstLine, Line);
    Result.LastLine = std::max(Result.LastLine, Line);
  }
  return Result;
}

Mark markInStatement(const Word &Name) {
  auto Ends = [](const Word *At) { return At->isOneOf({"", ";", "{", "}"}); };
  const Word *First = &Name;
  const Word *Last = &Name;
  while (!Ends(First - 1))
    --First;
  while (!Ends(Last + 1))
    ++Last;
  return markOf(Name, First, Last);
}

Entry entryAt(Entry::Kind What, const Word &Name) {
  Entry Result{markInStatement(Name), What};
  if (const Item *In = Name.In; In && In->isFunction())
    Result.Function = markInStatement(*In->Name);
  Result.IsInTemplate = Name.In && Name.In->isTemplate();
  Result.IsCalled = isCalled(Name);
  Result.IsMember = isMemberAccess(Name);
  for (const Branch *Outer = Name.Site->Under; Outer; Outer = Outer->Outer)
    for (const Branch *Each = Outer; Each; Each = Each->Earlier)
      Result.Conditions.push_back(Each->File->placeOf(Each->Start - 1).Line);
  return Result;
}

/// Whether it comes from a macro that another build defines otherwise.
bool isAlternative(const Word &Of) {
  return Of.Origin != Of.Site && Of.Origin->Under &&
         Of.Origin->Under != Of.Site->Under;
}

struct KernelText {
  const Word *Name = nullptr, *Body = nullptr;
};

/// Asks nothing of the outline, which a lost brace leads astray.
std::optional<KernelText> kernelAt(const Word &Specifier) {
  KernelText Found;
  for (const Word *At = &Specifier; !At->isOneOf({"", ";", "}"});
       At = At->skip()) {
    if (At->is("{") && Found.Name)
      return KernelText{Found.Name, At};
    if (const Word *Name = At->is("(") ? nameBefore(*At) : nullptr;
        Name && !(Name->Text.starts_with("__") && Name->Text.ends_with("__")))
      Found.Name = Name;
    if (At->opens() && At->Partner->is(""))
      return Found.Name ? std::optional(KernelText{Found.Name, At})
                        : std::nullopt;
  }
  return std::nullopt;
}

class Lister {
public:
  Lister(const Project &Code, llvm::function_ref<bool(const Entry &)> IsClaimed)
      : Code(Code), IsClaimed(IsClaimed) {
    for (const Word *Each : Code.words("__global__"))
      if (std::optional<KernelText> Kernel = kernelAt(*Each);
          Kernel && !isAlternative(*Kernel->Name))
        Kernels.push_back(*Kernel);
  }

  std::vector<Entry> list(const llvm::StringSet<> &Names) && {
    for (const KernelText &Each : Kernels)
      if (Entry Next = entryAt(Entry::Kernel, *Each.Name);
          !IsClaimed(Next) && !fetchesUnder(Each).empty())
        Found.push_back(std::move(Next));
    for (const SourceFile &File : Code.Files.files())
      for (const Word &Each : Code.wordsOf(File)) {
        if (isAlternative(Each))
          continue;
        if (Each.is("<<<") && Each.opens())
          addLaunch(Each, nameBefore(Each));
        else if (isLaunchCall(Each.Text) && isInBody(Each) && isCalled(Each))
          addLaunch(Each, nullptr);
        else if (isFetch(Each))
          addFetch(Each);
        else if (Names.contains(Each.Text) && isInBody(Each))
          addUse(Each);
      }
    return std::move(Found);
  }

private:
  /// A stray bracket puts statements anywhere.
  bool isInBody(const Word &At) const {
    return Code.unmatchedIn(At.file()) ||
           (At.In && At.In->isFunction() && At.In->Body && &At > At.In->Body);
  }

  /// By names alone, so it finds too many rather than too few.
  const llvm::DenseSet<const Word *> &fetchesUnder(const KernelText &Kernel) {
    auto [Known, IsNew] = Fetches.try_emplace(Kernel.Name);
    if (!IsNew)
      return Known->second;
    llvm::SetVector<const Word *> Bodies;
    Bodies.insert(Kernel.Body);
    llvm::StringSet<> Seen;
    for (size_t Next = 0; Next < Bodies.size(); ++Next)
      for (const Word *At = Bodies[Next]; At < Bodies[Next]->Partner; ++At) {
        if (isFetch(*At))
          Known->second.insert(At);
        if (!isName(At->Text) || !Seen.insert(At->Text).second)
          continue;
        for (Item::Kind What : {Item::Function, Item::Class})
          for (const Item *Each : Code.itemsNamed(At->Text, What, *Kernel.Name))
            if (Each->Body && (What == Item::Class || Each->Runs != Side::Host))
              Bodies.insert(Each->Body);
      }
    return Known->second;
  }

  bool mayFetch(const Word *Name) {
    bool IsKernel = false;
    for (const KernelText &Each : Kernels) {
      if (!Name || !Each.Name->is(Name->Text))
        continue;
      if (!fetchesUnder(Each).empty())
        return true;
      IsKernel = true;
    }
    return !IsKernel;
  }

  void addLaunch(const Word &At, const Word *Kernel) {
    Entry Next = entryAt(Entry::Launch, At);
    Next.Name = Kernel ? Kernel->Text : "";
    if (Kernel)
      Next.Where = Kernel->Site->place();
    if (!IsClaimed(Next) && mayFetch(Kernel))
      Found.push_back(std::move(Next));
  }

  void addFetch(const Word &At) {
    Entry Next = entryAt(Entry::Fetch, At);
    Next.IsInTemplate &= !Code.unmatchedIn(At.file());
    if (IsClaimed(Next))
      return;
    for (const KernelText &Each : Kernels)
      if (Code.areRelated(*Each.Name, At) && fetchesUnder(Each).contains(&At))
        Next.Kernels.push_back(markInStatement(*Each.Name));
    Found.push_back(std::move(Next));
  }

  StringRef classOf(const Word &Name) const {
    if (Name.Before->is("::"))
      for (const Item *Each : Code.itemsNamed(Name.Text, Item::Function, Name))
        if (Each->Owner && Name.Before->Before->is(Each->className()))
          return Each->className();
    return "";
  }

  void addUse(const Word &Name) {
    if (afterName(Name).isOneOf({"<<<", "::"}) || declares(Name) ||
        isVariable(Name) || isUnevaluated(Name))
      return;
    Entry Next = entryAt(Entry::Use, Name);
    Next.Class = classOf(Name);
    if (!IsClaimed(Next) &&
        (Next.IsMember || !localDeclarationOf(Name.Text, Name)))
      Found.push_back(std::move(Next));
  }

  const Project &Code;
  llvm::function_ref<bool(const Entry &)> IsClaimed;
  std::vector<KernelText> Kernels;
  std::map<const Word *, llvm::DenseSet<const Word *>> Fetches;
  std::vector<Entry> Found;
};

} // namespace

std::vector<Entry>
listUnclaimed(llvm::ArrayRef<Unit> Units, const llvm::StringSet<> &Names,
              llvm::function_ref<bool(const Entry &)> IsClaimed) {
  Texts Files(Names);
  std::vector<SearchPath> Paths;
  for (const Unit &Each : Units)
    Paths.push_back(Files.add(Each));
  const Project Code(Paths, [&](StringRef Path) { return Files.textOf(Path); });
  return Lister(Code, IsClaimed).list(Names);
}

} // namespace ttidy::ledger
