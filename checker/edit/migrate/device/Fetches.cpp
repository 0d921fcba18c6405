#include "checker/edit/migrate/device/Fetches.h"
#include "checker/edit/migrate/host/HostCalls.h"
#include "checker/edit/migrate/references/Declarations.h"
#include "checker/source/CudaWords.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace ttidy::migrate {

static bool isBuiltInType(StringRef Type) {
  static const llvm::Regex Pattern(
      "^((un)?signed *)?((u?(char|short|int)|float)[124]?)?$");
  return Pattern.match(Type);
}

/// The type that a fetch returns; empty if only the compiler can tell.
static std::string resultOf(const Reference &Of) {
  llvm::SmallVector<StringRef, 3> Arguments;
  const StringRef List = templateArgumentsOf(Of);
  if (List.count('<') != 1 || Of.IsMember)
    return "";
  List.drop_front().drop_back().split(Arguments, ',');
  const StringRef Texel = Arguments[0].trim();
  const StringRef Mode = Arguments.size() > 2 ? Arguments[2].trim() : "";
  if (Mode.empty() || Mode == "cudaReadModeElementType")
    return Texel.str();
  if (Mode != "cudaReadModeNormalizedFloat" || !isBuiltInType(Texel))
    return "";
  return ("float" + Texel.drop_until(llvm::isDigit)).str();
}

PlainFetches checkFetches(Reference &Of, const Project &Code) {
  // A surface's reference takes more types than its plain object does.
  const std::string Result = Of.IsSurface ? "" : resultOf(Of);
  bool IsPlain = !Result.empty();
  llvm::MapVector<const Token *, std::vector<const Word *>> Fetches;
  for (const Word *Use : Of.DeviceUses) {
    const Word *Callee = calleeGiven(*Use);
    const Word &Before = *startOfName(*Use).Before;
    const bool IsOwn =
        Callee && !Code.itemsNamed(Callee->Text, Item::Function, *Use).empty();
    const bool IsAccess = Callee && !IsOwn && isTextureAccess(Callee->Text);
    if (Before.is("&") || !Use->After->isOneOf({",", ")", ";", ":"}))
      Of.refuse(Refusal(*Use, "device code uses it in a way that a handle "
                              "doesn't allow"));
    else if (Callee && !IsOwn && !IsAccess && !Callee->is("return"))
      Of.refuse(Refusal(*Use, "it is passed to '" + Callee->Text +
                                  "', which is not in the sources"));
    Of.Escapes |= !IsAccess;
    // A macro with the fetch's name would not take template arguments.
    if (!IsPlain || !IsAccess || Before.Before != Callee || Callee->IsPasted ||
        Callee->is("tex2Dgather") || !canSpellTypeAt(Of, *Use, Code) ||
        llvm::any_of(Code.Macros.definitionsOf(Callee->Text),
                     [&](const Macro *Each) {
                       return Code.Files.precedes(Each->Name, *Callee->Site);
                     })) {
      IsPlain = false;
    } else if (!llvm::is_contained(Fetches[Callee->Origin], Callee)) {
      Fetches[Callee->Origin].push_back(Callee);
      // Branches of `#if` may give one fetch several references.
      IsPlain &= &startOfName(*Use) == &Before + 1 && Use->After == Use + 1;
    }
  }
  for (const auto &[Name, Expansions] : Fetches)
    IsPlain &= Expansions.size() == Code.expansionsOf(*Expansions[0]);
  if (!IsPlain)
    return std::nullopt;
  std::vector<Change> Changes;
  for (const Token *Name : llvm::make_first_range(Fetches))
    Changes.push_back({Name, {insertAfter(*Name, "<" + Result + ">")}});
  return Changes;
}

std::string handleTypeAt(const Word &At, const Reference &Of, bool IsPlain,
                         const Project &Code) {
  if (IsPlain)
    return "cudaTextureObject_t";
  const StringRef Arguments = templateArgumentsOf(Of);
  const bool IsVisible = isDeclaredBefore(Of, At, Code);
  const std::string Qualifier = qualifierFor(Of, Of.Name, At, Code);
  if (!Arguments.empty() &&
      (Of.IsMember ||
       ((!IsVisible || Qualifier.empty()) && canSpellTypeAt(Of, At, Code))))
    return ((Of.IsSurface ? "TypedSurface" : "TypedTexture") + Arguments).str();
  if (!IsVisible || Of.IsMember)
    return "";
  return ("decltype(" + Qualifier + Of.Name + ")::Handle").str();
}

} // namespace ttidy::migrate
