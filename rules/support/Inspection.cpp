#include "rules/support/Inspection.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis::rules {

void Inspection::visit(const Event &About, llvm::function_ref<void()> Judge) {
  llvm::SaveAndRestore Current(Subject, &About);
  size_t Known = Diagnostics.size();
  bool HasWorkLeft = Terms.workDone() < LastWork;
  Terms.allowWork(limit::RuleWork);
  HasTrustedCaller = false;
  if (HasWorkLeft)
    Judge();
  if (HasTrustedCaller)
    Excused.insert(&About);
  if (!HasWorkLeft || Terms.isExhausted()) {
    while (Diagnostics.size() > Known)
      Diagnostics.pop_back();
    confirms(
        UnknownReason{UnknownReason::HitLimit, About.Where,
                      HasWorkLeft ? Limit::RuleWork : Limit::RuleWorkInAll});
  }
  for (const Diagnostic &Each : llvm::drop_begin(Diagnostics, Known))
    llvm::append_range(Faulty[&About], Each.Result.Hint.Places);
  Terms.allowWork(limit::RuleWork);
}

void Inspection::forEachLaunch(llvm::function_ref<void(const Launch &)> Visit) {
  for (const Launch &In : Events.Launches)
    visit(In, [&] { Visit(In); });
}

void Inspection::forEachBinding(
    llvm::function_ref<void(const Binding &)> Visit) {
  for (const Binding &Bound : Events.Bindings)
    visit(Bound, [&] { Visit(Bound); });
}

void Inspection::forEachUse(
    llvm::function_ref<void(const Launch &, const Access &)> Visit) {
  forEachLaunch([&](const Launch &In) {
    for (const Access &Use : In.Accesses)
      if (Use.Texture && Use.Memory)
        Visit(In, Use);
  });
}

bool Inspection::confirms(const Ruling &Fault) {
  if (const UnknownReason *Why = Fault.doubt(); Why && Subject) {
    llvm::SmallVector<OpenQuery, 1> &Open = OpenQuestions[Subject];
    if (llvm::none_of(Open, [&](auto &Each) { return Each.Why == *Why; }))
      Open.push_back({CurrentRule, *Why});
  }
  return Fault.isYes();
}

Diagnostic &Inspection::report(const Site &Where, const llvm::Twine &Message) {
  return Diagnostics.emplace_back(CurrentRule, Where, Message);
}

} // namespace ttidy::analysis::rules
