// Learns from a parse's errors what the next parse should be told.
//
// Clang drops a statement that uses an undeclared name, and a whole template
// for one such statement. Declaring the name as something unknown keeps them.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_REPAIRS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_REPAIRS_H

#include "checker/frontend/repair/Guess.h"
#include "checker/frontend/repair/Harm.h"

namespace ttidy::frontend {

/// Whether a template has this error whatever its arguments are.
bool isInPattern(const CompileError &Error);

class Repairs {
public:
  explicit Repairs(Language Lang) : Lang(Lang) {}

  /// Returns whether another parse could do better. May patch Files.
  bool learn(const ParsedUnit &Unit, SourceFiles &Files);

  /// Takes back those of the latest macros that did harm in Unit. Returns
  /// whether there were any.
  bool undoHarm(const ParsedUnit &Unit, const Outcome &Before,
                const Outcome &After);

  /// CUDA's implicit declarations and the repairs, for ParseRequest::Preamble.
  std::string preamble() const;

  /// Has the frameworks' own headers read in place of ours. They need all of
  /// the library's containers.
  void useOwnFrameworks() { UsesOwnFrameworks = UsesRealLibrary = true; }

  /// Learns from a parse with those headers which guessed names are theirs.
  void findFrameworkNames(const ParsedUnit &Theirs);

  /// The start of the preamble, which must be read before the libraries.
  std::string prelude() const;

  /// C++ becomes CUDA if it turns out to hold device code.
  Language language() const { return Lang; }

  /// The first error about each name whose stand-in Unit uses.
  std::vector<Remark> guessedNames(const ParsedUnit &Unit) const;

private:
  struct Guess {
    Shape As = Shape::None;
    llvm::StringRef Customary; ///< A declaration that is better than a guess.
    std::string Alias;         ///< The type that the program uses it as.
    std::string Unqualified;   ///< `b`, if it was written `a::b`.
    Remark FirstError;
    std::set<Line> Lines; ///< Where it is used.
    std::set<Shape> Suggested, Refuted;
    bool IsTaken = false; ///< The program declares the name in some scope.
    bool IsOfFramework = false; ///< And so nothing is lost with it.
    unsigned Round = 0;         ///< In which As was last changed.
  };

  bool declareName(const ParsedUnit &Unit, const CompileError &Error,
                   SourceFiles &Files);
  bool declareInherited(const ParsedUnit &Unit, const CompileError &Error);
  bool declareMemberOfStandIn(const ParsedUnit &Unit,
                              const CompileError &Error);
  bool declareFrameworkMember(const ParsedUnit &Unit, const CompileError &Error,
                              SourceFiles &Files);
  bool declareImplied(const ParsedUnit &Unit, const CompileError &Error);
  void suggest(const ParsedUnit &Unit, const CompileError &Error,
               llvm::StringRef Name, Shape As);
  bool supplyVectorMath(const ParsedUnit &Unit, const CompileError &Error);
  void include(llvm::StringRef Header);
  bool includeHeaderFor(llvm::StringRef Name);
  bool includeRestFor(const ParsedUnit &Unit, llvm::StringRef Name);
  bool identifyType(const ParsedUnit &Unit, const CompileError &Error);
  bool resolveClash(const ParsedUnit &Unit, const CompileError &Error);
  void reviseGuesses(const ParsedUnit &Unit, const CompileError &Error);
  void revise(Guess &Wrong, Shape As);
  void settle(Guess &Known);
  bool patch(const ParsedUnit &Unit, const CompileError &Error,
             SourceFiles &Files) const;
  void collectMembers(const ParsedUnit &Unit, clang::SourceLocation Loc);

  Language Lang;
  unsigned Round = 0;
  bool Changed = false;
  bool UsesRealLibrary = false;
  bool UsesOwnFrameworks = false;
  bool HasUnknownType = false;             ///< Even if no name is guessed.
  std::map<std::string, unsigned> Headers; ///< With the round that added each.
  std::set<std::string> Hidden; ///< Bundled names that the program defines.
  std::map<std::string, Guess, std::less<>> Guesses;
  std::set<std::string> Members;
  std::set<std::string> FilesWithMembers;
  std::set<std::string> InheritedMembers; ///< From a missing base class.
};

} // namespace ttidy::frontend

#endif
