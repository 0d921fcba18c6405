#include "checker/edit/fix/Proposals.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::fix {
namespace {

struct Recipe {
  FixHint::Kind What;
  Edits (*Make)(const Request &);
  bool IsSafe;
  llvm::StringLiteral Title;
};

using enum FixHint::Kind;

constexpr Recipe Recipes[] = {
    {TakeAddress, takeAddress, true, "pass the pointer's address"},
    {AwaitLaunch, awaitLaunch, true, "wait for the launch"},
    {DestroyHandle, destroyHandle, true, "destroy the object"},
    {Repeat, repeat, false, "repeat the bind or the copy"},
    {Recreate, recreate, false, "give the new buffer its texture object"},
    {MoveRelease, moveRelease, false, "move this call after the launches"},
    {OrderStreams, orderStreams, false, "wait for an event"},
    {ScaleSize, scaleSize, false, "give the size in bytes"},
    {CorrectUnit, correctUnit, false, "take the size of a texel"},
    {ScalePitch, scalePitch, false, "give the pitch in bytes"},
    {ScaleWidth, scaleWidth, false, "count in bytes"},
    {Assign, assign, false, "change the setting"},
    {Rename, rename, false, "use the other function"},
    {SetAxis, setAxis, false, "set the other axis too"},
    {AddOffset, addOffset, false, "add the offset that the bind returns"},
    {LoadPlainly, loadPlainly, false, "use a plain load"},
    {DropRestrict, dropRestrict, false, "drop '__restrict__'"},
};

/// One fetch may lie in the index of another.
Edits disjoint(Edits All) {
  for (const Edit &A : All)
    for (const Edit &B : All)
      if (A.Offset < B.Offset && B.Offset < A.Offset + A.Length)
        return {};
  return All;
}

/// The recipes write CUDA's names.
bool usesHip(const Code &In) {
  const auto [First, End] = In.all();
  for (size_t Token = First; Token < End; ++Token)
    if (llvm::StringRef Word = In[Token];
        Word.consume_front("hip") && !Word.empty() && llvm::isUpper(Word[0]))
      return true;
  return false;
}

} // namespace

Fix propose(const FixHint &Hint, const Code &In) {
  if (usesHip(In))
    return {};
  Request Asked{In, {}, Hint.Text};
  for (const Place &Where : Hint.Places) {
    std::optional<size_t> Token = In.tokenAt(Where);
    if (!Token)
      return {};
    Asked.At.push_back(*Token);
  }
  for (const Recipe &Each : Recipes)
    if (Each.What == Hint.What)
      return {Each.Title.str(), Each.IsSafe, disjoint(Each.Make(Asked))};
  return {};
}

} // namespace ttidy::fix
