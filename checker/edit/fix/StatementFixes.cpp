// Fixes that add or move whole statements.
#include "checker/edit/fix/Flow.h"
#include "checker/edit/fix/Proposals.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::fix {
namespace {

using llvm::StringRef;

/// The stream of a launch or of a call of the runtime, as it is written.
std::optional<std::string> streamOf(const Code &In, const Call &Work) {
  if (!Work.Configuration.empty())
    return Work.Configuration.size() < 4 ? "0"
                                         : In.text(Work.Configuration[3]).str();
  StringRef Name = In[Work.Name];
  if (!Name.starts_with("cudaMem") && Name != "cudaFreeAsync")
    return std::nullopt;
  if (!Name.ends_with("Async"))
    return "0";
  // The stream is optional, and follows the direction or the size.
  StringRef Last = In.text(Work.Arguments.back());
  bool IsLeftOut = Last.starts_with("cudaMemcpy") ||
                   (Name == "cudaMemsetAsync" && Work.Arguments.size() < 4) ||
                   (Name == "cudaMemset2DAsync" && Work.Arguments.size() < 6) ||
                   Work.Arguments.size() == 1;
  if (Name.contains("Symbol") && Work.Arguments.size() < 6)
    return "0";
  return IsLeftOut ? "0" : Last.str();
}

/// Whether the stream \p Name of the statement \p Used is the same at \p Later.
bool namesSameStream(const Code &In, StringRef Name, const Statement &Used,
                     size_t Later) {
  if (!llvm::all_of(Name, [](char C) { return llvm::isAlnum(C) || C == '_'; }))
    return false;
  Range Shared = Used.Block;
  while (!Shared.contains(Later)) {
    std::optional<size_t> Outer = In.openerOf(Shared.First);
    std::optional<size_t> Close = Outer ? In.partnerOf(*Outer) : std::nullopt;
    if (!Outer || !Close)
      return false;
    Shared = {*Outer, *Close + 1};
  }
  // The braces of a function have a `)` before them, and those of a class
  // don't.
  if (Shared.First != Used.Block.First && In[Shared.First - 1] != ")")
    return false;
  return Name == "0" || llvm::none_of(In.find(Name, Shared), [&](size_t Each) {
           bool IsDeclared = In.isName(Each - 1) || In[Each - 1] == "&";
           bool IsBetween = Each > Used.Tokens.First && Each < Later;
           bool IsInInnerBlock =
               Used.Block.First != Shared.First && Used.Block.contains(Each);
           bool IsDestroyed = In[Each - 2] == "cudaStreamDestroy";
           return ((IsBetween || IsInInnerBlock) &&
                   (IsDeclared || In[Each + 1] == "=")) ||
                  (IsBetween && IsDestroyed) ||
                  (IsDeclared && In[Each - 1] != "&" &&
                   (In.openerOf(Each) != Shared.First || Each > Later));
         });
}

/// The first statement of \p Block after \p From that waits
/// for all of \p Streams.
std::optional<Statement> waitAfter(const Code &In, Range Block, size_t From,
                                   llvm::ArrayRef<std::string> Streams) {
  for (size_t Token = From; Token < Block.End; ++Token) {
    std::optional<Statement> Whole = plainCallAt(In, Token);
    std::optional<Call> Wait = In.callAt(Token);
    if (!Whole || !Wait || Whole->IsBare || Whole->Block.First != Block.First)
      continue;
    auto AreAll = [&](StringRef Stream) {
      return llvm::all_of(Streams,
                          [&](StringRef Each) { return Each == Stream; });
    };
    StringRef Name = In[Token];
    if (Name == "cudaDeviceSynchronize" || Name == "cudaThreadSynchronize" ||
        (Name == "cudaStreamSynchronize" &&
         AreAll(In.text(Wait->Arguments.back()))) ||
        (Name.starts_with("cudaMemcpy") && !Name.ends_with("Async") &&
         AreAll("0") &&
         In.text(Wait->Arguments.back()) == "cudaMemcpyDeviceToHost"))
      return Whole;
  }
  return std::nullopt;
}

/// Whether a statement of \p Tokens is a call that is neither a launch, nor of
/// CUDA, nor the one at \p Known. As a macro or a lambda it may assign
/// anything.
bool hasOtherCall(const Code &In, Range Tokens, size_t Known) {
  return llvm::any_of(llvm::seq(Tokens.First, Tokens.End), [&](size_t Each) {
    std::optional<Statement> Whole = In.statementAround(Each);
    if (!Whole || Whole->Tokens.First != Each || !In.isName(Each) ||
        Whole->Tokens.contains(Known) || In[Each].ends_with("printf") ||
        llvm::is_contained({"break", "continue"}, In[Each]))
      return false;
    std::optional<Call> Made = In.callAt(Each);
    return Made
               ? Made->Configuration.empty() && !In[Each].starts_with("cuda") &&
                     !In[Made->Parentheses.First + 1].starts_with("cuda")
               : Whole->Tokens.size() == 2;
  });
}

} // namespace

Edits awaitLaunch(const Request &Asked) {
  const Code &In = Asked.In;
  std::optional<Call> Launch = In.callAt(Asked.At[0]);
  std::optional<Statement> Launching = In.statementAround(Asked.At[0]);
  std::optional<Statement> Destroy = plainCallAt(In, Asked.At[1]);
  std::optional<std::string> Stream =
      Launch ? streamOf(In, *Launch) : std::nullopt;
  if (!Stream || !Launching || !Destroy || mayCapture(In) ||
      !namesSameStream(In, *Stream, *Launching, Asked.At[1]))
    return {};
  return In.addBefore(*Destroy, "cudaStreamSynchronize(" + *Stream + ");");
}

Edits destroyHandle(const Request &Asked) {
  const Code &In = Asked.In;
  std::optional<Call> Create = In.callAt(Asked.At[0]);
  std::optional<Statement> Creating = plainCallAt(In, Asked.At[0]);
  if (!Create || !Creating || Creating->IsBare || mayCapture(In) ||
      !In[Create->Name].starts_with("cudaCreate") ||
      Create->Arguments[0].size() != 2 || In[Create->Arguments[0].First] != "&")
    return {};
  size_t Handle = Create->Arguments[0].First + 1;
  llvm::SmallVector<size_t> Uses = In.find(In[Handle], Creating->Block);
  if (Uses.size() < 3 || In.isInMacro(In[Handle]) || Uses[1] != Handle ||
      !In[Uses[0] - 1].ends_with("Object_t") || In[Uses[0] - 2] == "static" ||
      In.openerOf(Uses[0]) != Creating->Block.First ||
      !In.find("goto", Creating->Block).empty() ||
      hasConditional(In, {Creating->Tokens.First, Creating->Block.End}))
    return {};
  // It escapes unless each other use is an argument of a launch.
  llvm::SmallVector<std::string> Streams;
  for (size_t Use : llvm::drop_begin(Uses, 2)) {
    std::optional<Statement> Using = In.statementAround(Use);
    std::optional<Call> Launch =
        Using ? In.callAt(Using->Tokens.First) : std::nullopt;
    std::optional<std::string> Stream =
        Launch ? streamOf(In, *Launch) : std::nullopt;
    if (!Launch || !Stream || Launch->Configuration.empty() ||
        In.openerOf(Use) != Launch->Parentheses.First || In[Use - 1] == "&" ||
        isInLambda(In, Use, Creating->Block))
      return {};
    Streams.push_back(*Stream);
  }
  std::optional<Statement> Wait =
      waitAfter(In, Creating->Block, Uses.back(), Streams);
  if (!Wait)
    return {};
  StringRef Kind = In[Create->Name].drop_front(StringRef("cudaCreate").size());
  return {In.addAfter(Wait->Tokens.End - 1, Wait->Tokens.First,
                      ("cudaDestroy" + Kind + "(" + In[Handle] + ");").str())};
}

Edits moveRelease(const Request &Asked) {
  const Code &In = Asked.In;
  std::optional<Statement> Release = plainCallAt(In, Asked.At[0]);
  std::optional<Call> Frees = In.callAt(Asked.At[0]);
  if (!Release || !Frees || Release->IsBare ||
      !follows(In, Asked.At[1], *Release))
    return {};
  // What follows may set the texture up anew, and must not lose it.
  auto SetsUp = [&](size_t Token) {
    return llvm::any_of(
        std::array{"cudaBind", "cudaCreate", "cudaMalloc", "cudaGraphicsMap"},
        [&](StringRef Start) { return In[Token].starts_with(Start); });
  };
  size_t Last = Asked.At[1];
  for (size_t Each = Last; Each < Release->Block.End && !SetsUp(Each); ++Each)
    Last = In[Each] == "<<<" ? Each : Last;
  const Range Passed{Release->Tokens.End,
                     In.endOfTopStatement(Release->Block, Last)};
  // It must still release the same thing, and on every path.
  if (!In.statementAround(Last) ||
      llvm::any_of(llvm::seq(Passed.First, Passed.End), SetsUp) ||
      hasSideEffect(In, Frees->Parentheses) ||
      mayChange(In, Frees->Parentheses, Passed) ||
      (!In[Frees->Name].contains("Unbind") &&
       hasOtherCall(In, Passed, Asked.At[1])) ||
      mayLeave(In, Passed, Release->Block) ||
      hasConditional(In, {Release->Tokens.First, Passed.End}))
    return {};
  // Only a free and an unmap come after the launches by themselves.
  std::string Wait = In[Asked.At[0]].contains("Destroy") ||
                             In[Asked.At[0]].contains("Unregister")
                         ? "cudaDeviceSynchronize();\n"
                         : "";
  if (!Wait.empty() && mayCapture(In))
    return {};
  return {In.remove(Release->Tokens),
          In.addAfter(Passed.End - 1, Release->Tokens.First,
                      Wait + In.unindented(Release->Tokens))};
}

Edits orderStreams(const Request &Asked) {
  const Code &In = Asked.In;
  std::optional<Call> First = In.callAt(Asked.At[0]);
  std::optional<Call> Second = In.callAt(Asked.At[1]);
  std::optional<Statement> Earlier = In.statementAround(Asked.At[0]);
  std::optional<Statement> Later = In.statementAround(Asked.At[1]);
  std::optional<std::string> From = First ? streamOf(In, *First) : std::nullopt;
  std::optional<std::string> To = Second ? streamOf(In, *Second) : std::nullopt;
  if (!From || !To || !Earlier || !Later || From == To || mayCapture(In) ||
      StringRef(*To).contains("++") || StringRef(*To).contains("--") ||
      StringRef(*To).contains('(') ||
      !namesSameStream(In, *From, *Earlier, Asked.At[1]))
    return {};
  const std::string Event = unusedName(In, "done");
  return In.addBefore(
      *Later, "{\n  cudaEvent_t " + Event + ";\n  cudaEventCreateWithFlags(&" +
                  Event + ", cudaEventDisableTiming);\n  cudaEventRecord(" +
                  Event + ", " + *From + ");\n  cudaStreamWaitEvent(" + *To +
                  ", " + Event + ", 0);\n  cudaEventDestroy(" + Event +
                  ");\n}");
}

Edits setAxis(const Request &Asked) {
  const Code &In = Asked.In;
  std::optional<Statement> Set = In.statementAround(Asked.At[0]);
  llvm::SmallVector<size_t> Fields =
      Set ? In.find("addressMode", Set->Tokens) : llvm::SmallVector<size_t>();
  if (!Set || Set->IsBare || Fields.empty() || In[Fields.back() + 3] != "]" ||
      In[Fields.back() + 4] != "=" || In[Fields[0] + 3] != "]")
    return {};
  size_t Last = Set->Tokens.End - 1;
  return {In.addAfter(Last, Set->Tokens.First,
                      (In.text({Set->Tokens.First, Fields[0] + 2}) +
                       Asked.Text + In.text({Fields.back() + 3, Last + 1}))
                          .str())};
}

} // namespace ttidy::fix
