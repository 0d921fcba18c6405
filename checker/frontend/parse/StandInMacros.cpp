#include "checker/frontend/parse/StandInMacros.h"
#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"

namespace ttidy::frontend {

using namespace clang;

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
