// Fixes that bring a texture up to date: bind, copy or create again.
#include "checker/edit/fix/Flow.h"
#include "checker/edit/fix/Proposals.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

namespace ttidy::fix {
namespace {

using llvm::is_contained;
using llvm::StringRef;

/// A statement that sets a texture up, and the code that does so once more.
struct SetUp {
  Statement Made;
  Range Handle; ///< Of an object.
  std::string Again;
  llvm::SmallVector<Range> Used; ///< The tokens that Again is made of.
};

/// The assignments `a = b;` that follow \p Move, as those of a swap do.
Range withLaterAssignments(const Code &In, Range Move) {
  while (In.isName(Move.End) && In[Move.End + 1] == "=" &&
         In[Move.End + 3] == ";")
    Move.End += 4;
  return Move;
}

/// After the move, which serves each later launch, if all that the set-up needs
/// is ready there; else before the launch.
Edits place(const Code &In, const SetUp &First, size_t LaunchAt,
            std::optional<size_t> MovedAt) {
  std::optional<Statement> Launch = In.statementAround(LaunchAt);
  if (!Launch || !follows(In, LaunchAt, First.Made))
    return {};
  auto AnyUsed = [&](auto Test, Range Across) {
    return llvm::any_of(First.Used,
                        [&](Range Each) { return Test(In, Each, Across); });
  };
  std::optional<Statement> Move =
      MovedAt ? In.statementAround(*MovedAt) : std::nullopt;
  if (Move && !Move->IsBare && Move->Block.First == Launch->Block.First &&
      follows(In, *MovedAt, First.Made)) {
    const size_t End = withLaterAssignments(In, Move->Tokens).End;
    const Range Rest{End, End <= LaunchAt ? LaunchAt : Move->Block.End};
    if (!AnyUsed(mayShadow, {First.Made.Tokens.End, End}) &&
        !AnyUsed(mayChange, Rest) &&
        !hasConditional(In, {Move->Tokens.First, End}))
      return {In.addAfter(End - 1, Move->Tokens.First, First.Again)};
  }
  if (AnyUsed(mayShadow, {First.Made.Tokens.End, LaunchAt}))
    return {};
  return In.addBefore(*Launch, First.Again);
}

/// `handle = make(pointer)`, as a statement or in a declaration.
std::optional<SetUp> creationByHelper(const Code &In, size_t Token) {
  std::optional<Call> Make = In.callAt(Token);
  std::optional<Statement> Whole = In.statementAround(Token);
  if (!Make || !Whole || In[Token - 1] != "=" || !In.isName(Token - 2) ||
      In.openerOf(Token) != Whole->Block.First ||
      !is_contained({";", ","}, In[Make->Parentheses.End]) ||
      !In.find("static", Whole->Tokens).empty())
    return std::nullopt;
  Range Handle{Token - 2, Token - 1};
  while (is_contained({".", "->"}, In[Handle.First - 1]) &&
         In.isName(Handle.First - 2))
    Handle.First -= 2;
  if (is_contained({".", "->", "*", "::"}, In[Handle.First - 1]))
    return std::nullopt;
  const Range Assignment{Handle.First, Make->Parentheses.End};
  return SetUp{*Whole, Handle, In.unindented(Assignment) + ";", {Assignment}};
}

/// `make(&handle, pointer);`, or with a reference.
std::optional<SetUp> creationThroughArgument(const Code &In, size_t Token) {
  std::optional<Call> Make = In.callAt(Token);
  std::optional<Statement> Whole = In.statementAround(Token);
  std::optional<Call> Outer =
      Whole ? In.callAt(Whole->Tokens.First) : std::nullopt;
  if (!Make || !Whole || !Outer ||
      Outer->Parentheses.End + 1 != Whole->Tokens.End ||
      (Outer->Name != Make->Name && Outer->Arguments.size() != 1))
    return std::nullopt;
  auto IsDeclaredAsHandle = [&](size_t Use) {
    std::optional<Statement> Around = In.statementAround(Use);
    return Around && In[Around->Tokens.First] == "cudaTextureObject_t" &&
           is_contained({"cudaTextureObject_t", ","}, In[Use - 1]) &&
           In.openerOf(Use) == Whole->Block.First;
  };
  llvm::SmallVector<Range> Handles;
  for (Range Each : Make->Arguments)
    if (Each.size() == (In[Each.First] == "&" ? 2 : 1) &&
        llvm::any_of(In.find(In[Each.End - 1], Whole->Block),
                     IsDeclaredAsHandle))
      Handles.push_back({Each.End - 1, Each.End});
  if (Handles.size() != 1)
    return std::nullopt;
  return SetUp{*Whole,
               Handles.front(),
               In.unindented(Whole->Tokens),
               {Make->Parentheses}};
}

/// `cudaCreateTextureObject(&handle, &resource, &sampler, view)`.
std::optional<SetUp> directCreation(const Code &In, size_t Token) {
  std::optional<Call> Create = In.callAt(Token);
  std::optional<Statement> Whole = plainCallAt(In, Token);
  if (!Create || !Whole || Create->Arguments.size() != 4 ||
      In[Create->Arguments[0].First] != "&")
    return std::nullopt;
  return SetUp{*Whole,
               {Create->Arguments[0].First + 1, Create->Arguments[0].End},
               In.unindented(Whole->Tokens),
               {Create->Parentheses}};
}

bool isDirect(const Code &In, size_t Token) {
  return In[Token] == "cudaCreateTextureObject";
}

std::optional<SetUp> creationAt(const Request &Asked, size_t Token) {
  const Code &In = Asked.In;
  std::optional<SetUp> Found = isDirect(In, Token) ? directCreation(In, Token)
                               : Asked.Text.empty()
                                   ? creationThroughArgument(In, Token)
                                   : creationByHelper(In, Token);
  std::optional<Call> Made = In.callAt(Token);
  return Found && Made && !Found->Made.IsBare &&
                 !hasSideEffect(In, Made->Parentheses)
             ? Found
             : std::nullopt;
}

/// The left side of `name.field = value;`, if \p Name begins that in \p Block.
std::optional<Range> assignedField(const Code &In, size_t Name, Range Block) {
  std::optional<Statement> Whole = In.statementAround(Name);
  size_t Sign = Name + 1;
  while (In[Sign] == ".")
    Sign += 2;
  if (!Whole || Whole->IsBare || Whole->Tokens.First != Name ||
      Whole->Block.First != Block.First || Sign == Name + 1 || In[Sign] != "=")
    return std::nullopt;
  return Range{Name, Sign};
}

/// Has \p First assign again the fields whose values change. Fails unless the
/// descriptors are otherwise left as the creation had them.
bool refreshDescriptor(const Code &In, const Call &Create, size_t LaunchAt,
                       SetUp &First) {
  const Range Block = First.Made.Block;
  const Range Later{First.Made.Tokens.End, Block.End};
  if (llvm::any_of(llvm::ArrayRef(Create.Arguments).slice(1, 2),
                   [&](Range Each) {
                     return Each.size() != 2 || In[Each.First] != "&";
                   }))
    return false;
  const StringRef Resource = In[Create.Arguments[1].First + 1];
  llvm::SmallVector<Range> Seen;
  llvm::SmallVector<Range> Refreshed;
  auto IsAmong = [&](llvm::ArrayRef<Range> Fields, Range Field) {
    return llvm::any_of(Fields,
                        [&](Range Each) { return In.areEqual(Each, Field); });
  };
  const auto Earlier =
      In.find(Resource, {Block.First, First.Made.Tokens.First});
  for (size_t Each : llvm::reverse(Earlier)) {
    std::optional<Range> Field = assignedField(In, Each, Block);
    if (!Field || IsAmong(Seen, *Field))
      continue;
    Seen.push_back(*Field);
    const Range Value{Field->End + 1, In.endOfTopStatement(Block, Each) - 1};
    const bool IsReused =
        llvm::any_of(In.find(Resource, Block), [&](size_t Other) {
          return Other != Each &&
                 In.areEqual(*Field, {Other, Other + Field->size()});
        });
    if (!IsReused && !mayChange(In, Value, {Value.End, Block.End}))
      continue;
    if (hasSideEffect(In, Value) || hasConditional(In, {Each, Later.First}) ||
        mayChange(In, Value, {Value.End, First.Made.Tokens.First}))
      return false;
    Refreshed.push_back(*Field);
    First.Used.push_back(Value);
    First.Again = In.unindented({Each, Value.End + 1}) + "\n" + First.Again;
  }
  // Other objects may be made from them, before the launch's statement.
  auto IsHarmless = [&](size_t Use) {
    std::optional<Range> Field = assignedField(In, Use, Block);
    std::optional<size_t> Open = In.openerOf(Use);
    return In.endOfTopStatement(Block, Use) <= LaunchAt &&
           (Field ? IsAmong(Refreshed, *Field)
                  : Open && In[*Open - 1] == In[Create.Name]);
  };
  return !Refreshed.empty() &&
         llvm::all_of(In.find(Resource, Later), IsHarmless) &&
         llvm::all_of(In.find(In[Create.Arguments[2].First + 1], Later),
                      IsHarmless);
}

struct Swap {
  Range Whole, Left, Right;
};

/// `swap(a, b);`, or `t = a; a = b; b = t;` with \p Token in it.
std::optional<Swap> swapAround(const Code &In, size_t Token) {
  std::optional<Statement> Move = In.statementAround(Token);
  if (!Move || Move->IsBare)
    return std::nullopt;
  const Range Tokens = Move->Tokens;
  if (std::optional<Call> Made = In.callAt(Tokens.First);
      Made && In[Made->Name] == "swap" && Made->Arguments.size() == 2 &&
      Made->Parentheses.End + 1 == Tokens.End)
    return Swap{Tokens, Made->Arguments[0], Made->Arguments[1]};
  for (size_t First : {Tokens.First - 4, Tokens.First - 8}) {
    auto Assigns = [&](size_t Step, size_t To, size_t From) {
      const size_t At = First + (4 * Step);
      return In[At] == In[To] && In[At + 1] == "=" && In[At + 2] == In[From] &&
             In[At + 3] == ";";
    };
    const size_t Left = First + 2;
    const size_t Right = First + 6;
    if (Assigns(0, First, Left) && Assigns(1, Left, Right) &&
        Assigns(2, Right, First))
      return Swap{{First, First + 12}, {Left, Left + 1}, {Right, Right + 1}};
  }
  return std::nullopt;
}

/// Only if nothing else moves the pointers or the handles, so that they stay in
/// step.
Edits swapHandles(const Request &Asked, const SetUp &Own) {
  const Code &In = Asked.In;
  const size_t MovedAt = Asked.At[2];
  std::optional<SetUp> Other = creationAt(Asked, Asked.At[3]);
  std::optional<Swap> Move = swapAround(In, MovedAt);
  if (!Other || !Move || In.areEqual(Own.Handle, Other->Handle) ||
      Own.Made.Block.First != Other->Made.Block.First ||
      !follows(In, MovedAt, Own.Made) || !follows(In, MovedAt, Other->Made) ||
      hasConditional(In, Move->Whole))
    return {};
  const size_t Made = std::max(Own.Made.Tokens.End, Other->Made.Tokens.End);
  for (Range Each : {Own.Handle, Other->Handle, Move->Left, Move->Right})
    if (mayChange(In, Each, {Made, Move->Whole.First}) ||
        mayChange(In, Each, {Move->Whole.End, Own.Made.Block.End}))
      return {};
  const std::string A = In.text(Own.Handle).str();
  const std::string B = In.text(Other->Handle).str();
  const std::string Spare = unusedName(In, "other");
  return {In.addAfter(Move->Whole.End - 1, Move->Whole.First,
                      In[Move->Whole.First] == "std"
                          ? "std::swap(" + A + ", " + B + ");"
                          : "{\n  cudaTextureObject_t " + Spare + " = " + A +
                                ";\n  " + A + " = " + B + ";\n  " + B + " = " +
                                Spare + ";\n}")};
}

} // namespace

Edits repeat(const Request &Asked) {
  const Code &In = Asked.In;
  std::optional<Statement> First = plainCallAt(In, Asked.At[0]);
  std::optional<Call> Made = In.callAt(Asked.At[0]);
  if (!First || !Made || hasSideEffect(In, Made->Parentheses))
    return {};
  const bool HasMove = Asked.At.size() > 2 && Asked.At[2] != Asked.At[0];
  return place(In, {*First, {}, In.unindented(First->Tokens), {First->Tokens}},
               Asked.At[1],
               HasMove ? std::optional(Asked.At[2]) : std::nullopt);
}

/// The text is empty unless the call that makes the object returns its handle.
Edits recreate(const Request &Asked) {
  const Code &In = Asked.In;
  std::optional<SetUp> First = creationAt(Asked, Asked.At[0]);
  std::optional<Call> Create = In.callAt(Asked.At[0]);
  if (!First || !Create)
    return {};
  if (Asked.At.size() > 3)
    if (Edits Swapped = swapHandles(Asked, *First); !Swapped.empty())
      return Swapped;
  if (mayCapture(In) || (isDirect(In, Asked.At[0]) &&
                         !refreshDescriptor(In, *Create, Asked.At[1], *First)))
    return {};
  // An earlier launch, on any stream, may still need the old object.
  First->Again = ("cudaDeviceSynchronize();\ncudaDestroyTextureObject(" +
                  In.text(First->Handle) + ");\n" + First->Again)
                     .str();
  return place(In, *First, Asked.At[1],
               Asked.At[2] != Asked.At[0] ? std::optional(Asked.At[2])
                                          : std::nullopt);
}

} // namespace ttidy::fix
