#include "checker/frontend/Harm.h"
#include "checker/frontend/Inventory.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"

namespace ttidy::frontend {

using namespace clang;

static Line lineOf(const Place &Where) { return {Where.Path, Where.Line}; }

Outcome outcomeOf(const ParsedUnit &Unit) {
  Outcome Result;
  for (const CompileError &Error : Unit.Errors) {
    if (Error.Loc.isInvalid())
      continue;
    const Line Where = lineOf(placeOf(Unit.sources(), Error.Loc));
    Result.Faulty.insert(Where);
    if (Error.Id < diag::DIAG_START_AST ||
        Error.Id == diag::err_missing_type_specifier)
      Result.Misparsed.insert(Where);
    if (Error.Id == diag::err_missing_type_specifier)
      Result.Untyped.insert(Where);
  }
  for (const Place &Site : Unit.inventory().Sites)
    Result.Sites.insert(lineOf(Site));
  return Result;
}

bool didHarm(const MacroUses &Macro, const Outcome &Before,
             const Outcome &After) {
  if (Macro.SwallowsSite ||
      (Macro.IsTested && After.Sites.size() < Before.Sites.size()))
    return true;
  int Gain = 0;
  for (const Line &Each : Macro.Lines) {
    if (Before.Sites.contains(Each) && !After.Sites.contains(Each) &&
        !Before.Faulty.contains(Each))
      return true;
    Gain += static_cast<int>(Before.Faulty.contains(Each)) -
            static_cast<int>(After.Misparsed.contains(Each));
  }
  const auto Untyped = llvm::count_if(Macro.Lines, [&](const Line &Each) {
    return After.Untyped.contains(Each) && !Before.Untyped.contains(Each);
  });
  return Gain < 0 || 2 * Untyped > std::ssize(Macro.Lines);
}

static bool holdsSite(const MacroArgs &Arguments) {
  for (unsigned Index = 0; Index < Arguments.getNumMacroArguments(); ++Index)
    for (const Token *Each = Arguments.getUnexpArgument(Index);
         Each->isNot(tok::eof); ++Each)
      if (Each->is(tok::lesslessless) ||
          (Each->is(tok::identifier) &&
           source::isTextureOperation(Each->getIdentifierInfo()->getName())))
        return true;
  return false;
}

namespace {

class MacroWatcher : public PPCallbacks {
public:
  MacroWatcher(const SourceManager &Sources, ParsedUnit &Unit)
      : Sources(Sources), Unit(Unit) {}

  void MacroDefined(const Token &Name, const MacroDirective *Macro) override {
    if (Sources.getFilename(Name.getLocation()) == PreamblePath)
      StandIns.insert(Macro->getMacroInfo());
  }

  void MacroExpands(const Token &Name, const MacroDefinition &Macro,
                    SourceRange, const MacroArgs *Arguments) override {
    if (MacroUses *Uses = usesOf(Name, Macro)) {
      Uses->Lines.insert(lineOf(placeOf(Sources, Name.getLocation())));
      Uses->SwallowsSite |=
          Arguments && holdsSite(*Arguments) &&
          llvm::none_of(Macro.getMacroInfo()->tokens(), [](const Token &Each) {
            return Each.is(tok::identifier) &&
                   Each.getIdentifierInfo()->isStr("__VA_ARGS__");
          });
    }
  }

  void Defined(const Token &Name, const MacroDefinition &Macro,
               SourceRange) override {
    noteTest(Name, Macro);
  }
  void Ifdef(SourceLocation, const Token &Name,
             const MacroDefinition &Macro) override {
    noteTest(Name, Macro);
  }
  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &Macro) override {
    noteTest(Name, Macro);
  }

private:
  MacroUses *usesOf(const Token &Name, const MacroDefinition &Macro) {
    return StandIns.contains(Macro.getMacroInfo())
               ? &Unit.StandInMacros[Name.getIdentifierInfo()->getName().str()]
               : nullptr;
  }

  void noteTest(const Token &Name, const MacroDefinition &Macro) {
    if (MacroUses *Uses = usesOf(Name, Macro))
      Uses->IsTested = true;
  }

  const SourceManager &Sources;
  ParsedUnit &Unit;
  llvm::DenseSet<const MacroInfo *> StandIns;
};

} // namespace

void watchStandInMacros(Preprocessor &PP, ParsedUnit &Unit) {
  PP.addPPCallbacks(
      std::make_unique<MacroWatcher>(PP.getSourceManager(), Unit));
}

} // namespace ttidy::frontend
