// What the code outside a run says about the objects in it: the contracts of
// classes, and who else can reach a field.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_SURROUNDINGS_H
#define TEXTURE_TIDY_CHECKER_CHECK_SURROUNDINGS_H

#include "checker/check/ContractIndex.h"

namespace ttidy::analysis {

/// Functions that a caller which we don't have calls in turn.
struct Context {
  llvm::SmallVector<FunctionRef, 4> Calls;
  /// The class of the object that they share, if any.
  ir::Lineage Owner;
  /// The fields and globals that hold the textures of the last call.
  std::vector<ir::NameId> Textures;
  /// They are the library's first calls. Otherwise anything has run before.
  bool IsFromStart = false;
  /// Wider runs give the verdicts, so it can only improve on them.
  bool IsNarrow = false;
  /// It is one of many, and is left out once its function has spent enough.
  bool IsVariant = false;
  /// Its real callers choose its numbers, so no fault may rest on them.
  bool HasLostNumbers = false;
};

/// A question that a run asked, with the answer that its result rests on.
struct Fact {
  enum Kind : uint8_t { HasContract, IsPrivate, IsUntouched };
  Kind What = HasContract;
  ir::NameId Subject = 0;
  std::string Answer;

  auto operator<=>(const Fact &) const = default;
};

/// Serves one thread at a time, as its program does.
class Surroundings {
public:
  Surroundings(const Program &Code, const FlowIndex &Flow,
               ContractIndex &Contracts)
      : Code(Code), Flow(Flow), Contracts(Contracts) {}

  /// Of a field or a global that code outside the sources can't name.
  Privacy privacyOf(ir::NameId Held, const Context &Running) const;
  /// How many of the calls write a global, if it has its first value until they
  /// do; else nothing.
  std::optional<size_t> onlyWritersOf(ir::NameId Global,
                                      const Context &Running) const;
  Fact ask(Fact::Kind What, ir::NameId Subject, const Context &Running) const;

  const Program &Code;
  const FlowIndex &Flow;
  ContractIndex &Contracts;

private:
  bool runsIn(const FlowNode &Function, const Context &Running) const;
};

} // namespace ttidy::analysis

#endif
