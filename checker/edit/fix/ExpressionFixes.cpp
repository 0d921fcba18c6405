// Fixes that change a part of a statement.
#include "checker/edit/fix/Flow.h"
#include "checker/edit/fix/Proposals.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace ttidy::fix {
namespace {

using llvm::StringRef;

/// Whether it is a name or a number, with members, elements or calls after it.
bool isPostfix(const Code &In, Range Tokens) {
  for (size_t Each = Tokens.First + 1; Each < Tokens.End; ++Each) {
    if (llvm::is_contained({".", "->", "::"}, In[Each]))
      ++Each;
    else if (std::optional<size_t> Close = In.partnerOf(Each))
      Each = *Close;
    else
      return false;
  }
  return Tokens.size() == 1 || In.isName(Tokens.First);
}

/// Whether a factor or a term can follow it without changing what it means.
bool bindsAtLeastAs(const Code &In, Range Tokens,
                    std::initializer_list<StringRef> Operators) {
  for (size_t Each = Tokens.First; Each < Tokens.End; ++Each) {
    if (std::optional<size_t> Close = In.partnerOf(Each))
      Each = *Close;
    else if (!In.isName(Each) && !llvm::isDigit(In[Each].front()) &&
             !llvm::is_contained({".", "->", "::"}, In[Each]) &&
             !llvm::is_contained(Operators, In[Each]))
      return false;
  }
  return true;
}

Edits append(const Code &In, Range Tokens,
             std::initializer_list<StringRef> Tighter,
             const llvm::Twine &Rest) {
  if (bindsAtLeastAs(In, Tokens, Tighter))
    return {In.insertAfter(Tokens.End - 1, Rest)};
  return {In.insertBefore(Tokens.First, "("),
          In.insertAfter(Tokens.End - 1, ")" + Rest)};
}

Edits scale(const Code &In, Range Size, StringRef Type) {
  llvm::SmallVector<size_t> Units = In.find("sizeof", Size);
  if (Type.empty() || Size.size() == 0 || Units.size() > 1)
    return {};
  if (Units.empty())
    return append(In, Size, {"*"}, " * sizeof(" + Type + ")");
  std::optional<size_t> Close = In.partnerOf(Units[0] + 1);
  if (!Close || In.text({Units[0] + 2, *Close}) == Type)
    return {};
  return {In.replace({Units[0] + 2, *Close}, Type)};
}

/// What the statement around \p Token assigns, after its last `=`.
std::optional<Range> assignedValue(const Code &In, size_t Token) {
  std::optional<Statement> Whole = In.statementAround(Token);
  llvm::SmallVector<size_t> Signs =
      Whole ? In.find("=", Whole->Tokens) : llvm::SmallVector<size_t>();
  if (!Whole || Signs.empty() ||
      In.openerOf(Signs.back()) != Whole->Block.First)
    return std::nullopt;
  return Range{Signs.back() + 1, Whole->Tokens.End - 1};
}

/// Whether the size at \p Field is in the descriptor of \p Create, and serves
/// no object of another format.
bool isSizeOf(const Code &In, size_t Field, const Call &Create) {
  std::optional<Statement> Whole = In.statementAround(Field);
  if (!Whole || In.find(In[Whole->Tokens.First], Create.Parentheses).empty())
    return false;
  llvm::SmallVector<size_t> Later =
      In.find(In[Field], {Field + 1, Whole->Block.End});
  const Range Holds{Field, Later.empty() ? Whole->Block.End : Later.front()};
  llvm::SmallVector<size_t> Users = In.find(In[Create.Name], Holds);
  return !Users.empty() &&
         In.find("desc", {Users.front(), Users.back()}).empty();
}

/// Scales the last argument of a bind, or the latest assignment to \p Field.
Edits scaleLastOrField(const Request &Asked, StringRef Function,
                       size_t Arguments, StringRef Field) {
  const Code &In = Asked.In;
  std::optional<Call> Made = In.callAt(Asked.At[0]);
  std::optional<Statement> Whole = In.statementAround(Asked.At[0]);
  if (Made && In[Made->Name] == Function && Made->Arguments.size() >= Arguments)
    return scale(In, Made->Arguments.back(), Asked.Text);
  if (!Made || !Whole || !In[Made->Name].contains("Create"))
    return {};
  llvm::SmallVector<size_t> Uses =
      In.find(Field, {Whole->Block.First, Made->Name});
  std::optional<Range> Value = Uses.empty() || In[Uses.back() + 1] != "="
                                   ? std::nullopt
                                   : assignedValue(In, Uses.back());
  return Value && Value->First == Uses.back() + 2 &&
                 isSizeOf(In, Uses.back(), *Made)
             ? scale(In, *Value, Asked.Text)
             : Edits();
}

std::string pointee(const Code &In, Range Address) {
  const Range Element{Address.First + 1, Address.End};
  return In[Address.First] == "&" && isPostfix(In, Element)
             ? In.text(Element).str()
             : ("(" + In.text(Address) + ")[0]").str();
}

/// The store names the element, if it spells the index as the fetch does.
std::optional<std::string> storedElement(const Code &In, const Call &Fetch,
                                         size_t StoreAt) {
  const Range Index = Fetch.Arguments.back();
  std::optional<Statement> Store = In.statementAround(StoreAt);
  size_t Pointer = Store ? Store->Tokens.First : 0;
  std::optional<size_t> Close = In.partnerOf(Pointer + 1);
  if (!Store || !Close || In[Fetch.Name] != "tex1Dfetch" ||
      In[Pointer + 1] != "[" || In[*Close + 1] != "=" ||
      !In.areEqual({Pointer + 2, *Close}, Index) ||
      !Store->Block.contains(Fetch.Name) || hasSideEffect(In, Index))
    return std::nullopt;
  // In between, the pointer may serve only to store other elements.
  for (size_t Each : In.find(In[Pointer], {Fetch.Name, Pointer}))
    if (In[Each + 1] != "[" || !llvm::is_contained({";", "}"}, In[Each - 1]))
      return std::nullopt;
  // Out of range a fetch gives zero, so a load needs the store's own guards.
  if (!Store->Tokens.contains(Fetch.Name) &&
      (Store->IsBare || mayLeave(In, {Fetch.Name, Pointer}, Store->Block) ||
       hasConditional(In, {Fetch.Name, Pointer + 1})))
    return std::nullopt;
  return In.text({Pointer, *Close + 1}).str();
}

} // namespace

Edits takeAddress(const Request &Asked) {
  const Code &In = Asked.In;
  std::optional<Call> Made = In.callAt(Asked.At[0]);
  if (!Made || !In[Made->Name].starts_with("cu") ||
      !In[Made->Name].contains_insensitive("alloc") || Made->Arguments.empty())
    return {};
  Range Pointer = Made->Arguments[0];
  std::optional<size_t> Close = In.partnerOf(Pointer.First);
  if (Close && *Close + 1 < Pointer.End)
    Pointer.First = *Close + 1;
  else if (std::optional<Call> Cast = In.callAt(Pointer.First);
           Cast && In[Cast->Name].ends_with("_cast"))
    Pointer = Cast->Parentheses;
  if (In.partnerOf(Pointer.First) == Pointer.End - 1)
    Pointer = {Pointer.First + 1, Pointer.End - 1};
  // A function's result has no address.
  if (!In.isName(Pointer.First) || !isPostfix(In, Pointer) ||
      In[Pointer.End - 1] == ")")
    return {};
  return {In.insertBefore(Pointer.First, "&")};
}

Edits scaleSize(const Request &Asked) {
  return scaleLastOrField(Asked, "cudaBindTexture", 4, "sizeInBytes");
}

Edits correctUnit(const Request &Asked) {
  Edits All = scaleSize(Asked);
  // An insertion would add a factor to a unit that is out of sight.
  return All.size() == 1 && All[0].Length != 0 ? All : Edits();
}

Edits scalePitch(const Request &Asked) {
  return scaleLastOrField(Asked, "cudaBindTexture2D", 6, "pitchInBytes");
}

Edits scaleWidth(const Request &Asked) {
  const Code &In = Asked.In;
  std::optional<Call> Made = In.callAt(Asked.At[0]);
  if (!Made)
    return {};
  StringRef Name = In[Made->Name];
  Name.consume_back("Async");
  bool ReadsIntoPointer =
      !Made->Arguments.empty() && In[Made->Arguments[0].First] == "&";
  size_t Position =
      llvm::StringSwitch<size_t>(Name)
          .Cases({"cudaMallocPitch", "cuMemAllocPitch"}, 2)
          .Case("cudaMemcpy2D", 4)
          .Case("cudaMemcpy2DToArray", 5)
          .StartsWith("surf",
                      Name.ends_with("write") || ReadsIntoPointer ? 2 : 1)
          .Default(SIZE_MAX);
  // In a template, the written type suits every instance.
  StringRef Type = In[Made->Name + 1] == "<"
                       ? In.text({Made->Name + 2, Made->Parentheses.First - 1})
                       : Asked.Text;
  return Position < Made->Arguments.size()
             ? scale(In, Made->Arguments[Position], Type)
             : Edits();
}

Edits assign(const Request &Asked) {
  Edits All;
  for (size_t Token : Asked.At) {
    std::optional<Range> Value = assignedValue(Asked.In, Token);
    // A variable or an expression may serve other textures too.
    StringRef Old = Value && Value->size() == 1 ? Asked.In[Value->First] : "";
    if (!Value || !(Old.starts_with("cuda") ||
                    llvm::is_contained({"0", "1", "true", "false"}, Old)))
      return {};
    // So may the other settings in a chain of assignments.
    std::optional<Statement> Whole = Asked.In.statementAround(Token);
    if (!Whole || std::ssize(Asked.In.find("=", Whole->Tokens)) >
                      llvm::count_if(Asked.At, [&](size_t Each) {
                        return Whole->Tokens.contains(Each);
                      }))
      return {};
    if (Edit Next = Asked.In.replace(*Value, Asked.Text);
        !llvm::is_contained(All, Next))
      All.push_back(Next);
  }
  return All;
}

Edits rename(const Request &Asked) {
  Edits All;
  for (size_t Token : Asked.At) {
    std::optional<Call> Fetch = Asked.In.callAt(Token);
    if (!Fetch || !Asked.In[Fetch->Name].starts_with("tex1D"))
      return {};
    All.push_back(Asked.In.replace({Fetch->Name, Fetch->Name + 1}, Asked.Text));
  }
  return All;
}

Edits addOffset(const Request &Asked) {
  const Code &In = Asked.In;
  const std::string Bytes = unusedName(In, "offsetBytes");
  const std::string Texels = unusedName(In, "offsetTexels");
  std::optional<Call> Bind = In.callAt(Asked.At[0]);
  std::optional<Statement> Binding = In.statementAround(Asked.At[0]);
  std::optional<Call> Launch = In.callAt(Asked.At[1]);
  std::optional<Call> Kernel = In.callAt(Asked.At[2]);
  // The kernel gets a parameter, so nothing else may name it.
  if (!Bind || !Binding || !Launch || !Kernel || Asked.Text.empty() ||
      Binding->IsBare || In[Bind->Name] != "cudaBindTexture" ||
      !llvm::is_contained({"0", "NULL", "nullptr"},
                          In.text(Bind->Arguments[0])) ||
      !follows(In, Asked.At[1], *Binding) || Launch->Arguments.empty() ||
      Launch->Arguments.size() != Kernel->Arguments.size() ||
      !In.find("=", Kernel->Parentheses).empty() ||
      In.find(In[Kernel->Name], In.all()).size() != 2)
    return {};
  Edits All = In.addBefore(*Binding, "size_t " + Bytes + " = 0;");
  All.push_back(In.replace(Bind->Arguments[0], "&" + Bytes));
  All.push_back(In.insertAfter(Launch->Arguments.back().End - 1,
                               ", " + Bytes + " / sizeof(" + Asked.Text + ")"));
  All.push_back(
      In.insertAfter(Kernel->Arguments.back().End - 1, ", int " + Texels));
  for (size_t Token : llvm::drop_begin(Asked.At, 3)) {
    std::optional<Call> Fetch = In.callAt(Token);
    if (!Fetch || In[Fetch->Name] != "tex1Dfetch" ||
        Fetch->Arguments.size() != 2)
      return {};
    // A fetch that this run went around would stay unshifted.
    const Range Body{Kernel->Parentheses.End,
                     In.partnerOf(Kernel->Parentheses.End).value_or(0)};
    if (In.find(In[Fetch->Arguments[0].First], Body).size() !=
        Asked.At.size() - 3)
      return {};
    llvm::append_range(All, append(In, Fetch->Arguments[1],
                                   {"*", "/", "%", "+", "-"}, " + " + Texels));
  }
  return All;
}

/// The hint may name several reads, one after another.
Edits loadPlainly(const Request &Asked) {
  Edits All;
  for (llvm::ArrayRef<size_t> Rest = Asked.At; !Rest.empty();) {
    std::optional<Call> Read = Asked.In.callAt(Rest.front());
    if (!Read || Read->Arguments.empty())
      return {};
    const Range Whole{Rest.consume_front(), Read->Parentheses.End};
    std::optional<std::string> Element;
    if (Asked.In[Read->Name] == "__ldg")
      Element = pointee(Asked.In, Read->Arguments.back());
    else if (!Rest.empty())
      Element = storedElement(Asked.In, *Read, Rest.consume_front());
    if (!Element)
      return {};
    All.push_back(Asked.In.replace(Whole, *Element));
  }
  return All;
}

Edits dropRestrict(const Request &Asked) {
  const Code &In = Asked.In;
  std::optional<size_t> Open = In.openerOf(Asked.At[0]);
  std::optional<size_t> Close = Open ? In.partnerOf(*Open) : std::nullopt;
  Edits All;
  for (StringRef Word : {"__restrict__", "__restrict"})
    for (size_t Token : Open &&Close ? In.find(Word, {*Open, *Close})
                                     : llvm::SmallVector<size_t>())
      All.push_back(In.remove({Token, Token + 1}));
  return All;
}

} // namespace ttidy::fix
