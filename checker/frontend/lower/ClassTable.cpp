// The user's classes and fields, under names that all modules share.
#include "checker/frontend/lower/ModuleLowering.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace ttidy::frontend {

// Two programs of one tree may each have a class of one name.
ir::NameId ModuleLowering::idOf(const RecordDecl *Class) {
  ir::NameId &Known = ClassIds[Class];
  if (Known)
    return Known;
  std::string Name;
  llvm::raw_string_ostream Out(Name);
  if (Class->getIdentifier())
    Class->getNameForDiagnostic(Out, Context.getPrintingPolicy(),
                                /*Qualified=*/true);
  const ir::Location Where = Source.locate(Class->getLocation());
  if (Where.File < M.Files.size())
    Out << M.Files[Where.File].Path << Where.Line;
  return Known = llvm::xxh3_64bits(Name);
}

uint32_t ModuleLowering::member(const ValueDecl *Field) {
  auto [Known, IsNew] = Members.try_emplace(Field, ir::NoIndex);
  const auto *Class = dyn_cast<RecordDecl>(Field->getDeclContext());
  if (!IsNew || !Class || !Field->getIdentifier() ||
      !Source.isUserCode(Field->getLocation()))
    return Known->second;
  M.Members.push_back(
      {idOf(Class) + llvm::xxh3_64bits(Field->getName()), idOf(Class),
       Field->getName().str(), Types.lower(Field->getType()),
       Field->getAccess() != AS_private && Field->getAccess() != AS_protected});
  return Known->second = M.Members.size() - 1;
}

static const RecordDecl *classBehind(QualType T) {
  T = T.getNonReferenceType();
  const RecordDecl *Class =
      (T->isPointerType() ? T->getPointeeType() : T)->getAsRecordDecl();
  return hasLayout(Class) ? Class->getDefinition() : nullptr;
}

ir::Lineage ModuleLowering::lineage(QualType T) {
  ir::Lineage Line;
  for (const RecordDecl *Class = classBehind(T);
       Class && Source.isUserCode(Class->getLocation());) {
    Line.push_back(idOf(Class));
    const auto *Derived = dyn_cast<CXXRecordDecl>(std::exchange(Class, {}));
    if (!Derived)
      break;
    for (const CXXBaseSpecifier &Step : Derived->bases())
      if (const CXXRecordDecl *Base = Step.getType()->getAsCXXRecordDecl();
          !Class && hasLayout(Base) && !Step.isVirtual() && !Base->isEmpty() &&
          Types.baseOffset(Derived, Base, /*IsVirtual=*/false) == 0)
        Class = Base->getDefinition();
  }
  return Line;
}

} // namespace ttidy::frontend
