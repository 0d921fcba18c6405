#include "checker/source/Expansion.h"
#include "checker/source/CudaWords.h"

namespace ttidy::source {

constexpr int64_t PiecesPerFile = 8'000'000;
constexpr size_t MaxMacroDepth = 64;

Expander::Expander(const Units &Files) : Files(&Files) {
  for (const SourceFile &File : Files.files())
    add(File);
}

void Expander::add(const SourceFile &File) {
  // A host compiler's empty `__device__` says nothing about nvcc's.
  for (const Macro &Each : File.Macros)
    if (!llvm::is_contained({"__device__", "__host__", "__global__"},
                            Each.Name.Text))
      Macros[Each.Name.Text].push_back(&Each);
  const std::vector<Token> &All = File.Tokens;
  for (size_t At = 2; At < All.size(); ++At)
    if (All[At].Text == "(" && isName(All[At - 2].Text) &&
        !llvm::is_contained({"return", "else", "do"}, All[At - 2].Text))
      Functions.insert(All[At - 1].Text);
}

ArrayRef<const Macro *> Expander::definitionsOf(StringRef Name) const {
  auto Found = Macros.find(Name);
  return Found == Macros.end() ? ArrayRef<const Macro *>()
                               : ArrayRef(Found->second);
}

std::vector<const Macro *> Expander::visible(const Piece &Name) const {
  std::vector<const Macro *> Found;
  if (Name.IsExpanded || llvm::is_contained(Active, Name.Text))
    return Found;
  for (const Macro *Each : definitionsOf(Name.Text))
    if ((Files ? Files->precedes(Each->Name, *Name.Site)
               : Each->Name.Offset < Name.Site->Offset) &&
        !isForEditors(Each->Name.Under) &&
        (Each->Name.File != Name.Site->File ||
         Name.Site->Offset < Each->Undefined))
      Found.push_back(Each);
  auto IsNumber = [](const Macro *Each) {
    return !Each->TakesArguments && Each->Body.size() == 1 &&
           !isName(Each->Body[0].Text) && !Each->Body[0].Text.ends_with("\"");
  };
  if (llvm::all_of(Found, IsNumber))
    Found.clear();
  return Found;
}

/// The pieces from the parenthesis that \p In begins with to its partner.
static ArrayRef<Piece> parenthesized(ArrayRef<Piece> In) {
  int Depth = 0;
  for (auto [At, Each] : llvm::enumerate(In)) {
    Depth += (Each.Text == "(") - (Each.Text == ")");
    if (Depth <= 0)
      return In.take_front(At && Depth == 0 ? At + 1 : 0);
  }
  return {};
}

static std::vector<ArrayRef<Piece>> argumentsOf(const Macro &Definition,
                                                ArrayRef<Piece> List) {
  std::vector<ArrayRef<Piece>> Arguments;
  if (Definition.Parameters.empty())
    return Arguments;
  size_t First = 1;
  int Depth = 0;
  for (auto [At, Each] : llvm::enumerate(List)) {
    Depth += (Each.Text == "(") - (Each.Text == ")");
    const bool IsLast = Arguments.size() + 1 == Definition.Parameters.size();
    if (Depth == 0 || (Depth == 1 && Each.Text == "," && !IsLast)) {
      Arguments.push_back(List.slice(First, At - First));
      First = At + 1;
    }
  }
  Arguments.resize(Definition.Parameters.size());
  return Arguments;
}

void Expander::substitute(const Macro &Definition, const Piece &Name,
                          ArrayRef<Piece> List, Pieces &Out) {
  const std::vector<ArrayRef<Piece>> Arguments = argumentsOf(Definition, List);
  const ArrayRef<Token> Body = Definition.Body;
  Pieces Result;
  bool CanPaste = false;
  for (auto [At, Each] : llvm::enumerate(Body)) {
    if (Each.Text == "##" || Each.Text == "#")
      continue;
    const StringRef Before = At ? Body[At - 1].Text : "";
    const size_t Index = llvm::find(Definition.Parameters, Each.Text) -
                         Definition.Parameters.begin();
    Pieces Part;
    if (Index == Arguments.size())
      Part = {{Each.Text, &Each, Name.Site}};
    else if (Before == "#")
      Part = {
          {Pasted.save("\"" +
                       (Arguments[Index].empty() ? StringRef()
                                                 : Arguments[Index][0].Text) +
                       "\""),
           &Each, Name.Site}};
    else if (Before == "##" ||
             (At + 1 < Body.size() && Body[At + 1].Text == "##"))
      Part = Arguments[Index].vec();
    else
      expand(Arguments[Index], Part);
    const bool Pastes = Before == "##" && CanPaste;
    CanPaste = Pastes || !Part.empty();
    const bool Joins = Pastes && !Part.empty() && Result.back().Text != ",";
    if (Joins) {
      Piece &Left = Result.back();
      Left = {Pasted.save(Left.Text + Part[0].Text), Left.Origin, Left.Site,
              Token::Code, /*IsPasted=*/true};
    }
    llvm::append_range(Result, llvm::drop_begin(Part, Joins ? 1 : 0));
  }
  if (!Definition.TakesArguments)
    llvm::append_range(Result, List);
  Active.push_back(Name.Text);
  expand(Result, Out);
  Active.pop_back();
}

void Expander::expand(ArrayRef<Piece> In, Pieces &Out) {
  if (Active.size() > MaxMacroDepth)
    Budget = -1;
  while (!In.empty() && --Budget >= 0) {
    Piece Name = In.consume_front();
    std::vector<const Macro *> Definitions = visible(Name);
    // An alias of a macro that takes arguments takes them too.
    auto TakesList = [&](const Macro *Each) {
      return Each->TakesArguments ||
             (!Each->Body.empty() &&
              llvm::any_of(definitionsOf(Each->Body.back().Text),
                           std::mem_fn(&Macro::TakesArguments)));
    };
    const ArrayRef<Piece> List = llvm::any_of(Definitions, TakesList)
                                     ? parenthesized(In)
                                     : ArrayRef<Piece>();
    if (List.empty())
      std::erase_if(Definitions, std::mem_fn(&Macro::TakesArguments));
    if (Definitions.empty()) {
      Out.push_back(Name);
      continue;
    }
    In = In.drop_front(List.size());
    // In another build the name may be a function's, or CUDA's.
    const bool MayStay =
        (Functions.contains(Name.Text) || isTextureName(Name.Text)) &&
        llvm::all_of(Definitions, [](auto *Each) { return Each->Name.Under; });
    const bool HasAlternatives = Definitions.size() > 1 || MayStay;
    auto Mark = [&](Token::Kind What) {
      if (HasAlternatives)
        Out.push_back({"", Name.Origin, Name.Site, What});
    };
    for (const Macro *Each : Definitions) {
      Mark(Each == Definitions.front() ? Token::If : Token::Else);
      substitute(*Each, Name, List, Out);
    }
    if (MayStay) {
      Mark(Token::Else);
      Name.IsExpanded = true;
      Out.push_back(Name);
      expand(List, Out);
    }
    Mark(Token::Endif);
  }
}

std::optional<std::vector<Piece>> Expander::expand(const SourceFile &File) {
  const Pieces In = piecesOf(File);
  Pieces Out;
  Budget = PiecesPerFile + std::ssize(In);
  expand(In, Out);
  return Budget < 0 ? std::nullopt : std::optional(std::move(Out));
}

} // namespace ttidy::source
