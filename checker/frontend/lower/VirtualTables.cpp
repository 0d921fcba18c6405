// Virtual tables, laid out as the Itanium ABI does.
#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/Names.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace ttidy::frontend {

// For `dynamic_cast`, a table's slot for type information points to a hash
// table that follows it. That has a mark and an offset for the object's class
// and for each of its bases. Being plain memory, it gives the same unknown
// answer each time for an object that we didn't see made.
constexpr int64_t AncestorEntries = 1024;
constexpr int64_t OffsetToTopSlot = -2, AncestorsSlot = -1;

static int64_t markOf(const CXXRecordDecl &Class) {
  std::string Name;
  llvm::raw_string_ostream Out(Name);
  Class.getNameForDiagnostic(Out, Class.getASTContext().getPrintingPolicy(),
                             /*Qualified=*/true);
  return static_cast<int64_t>(llvm::xxh3_64bits(Name) >> 34) + 1;
}

static int64_t slotOf(int64_t Mark) { return Mark % AncestorEntries * 2; }

namespace {
struct Ancestor {
  const CXXRecordDecl *Class;
  int64_t Offset;
  bool IsFixed; ///< No virtual base lies on the way to it.
};
} // namespace

/// Whole itself comes first.
static std::vector<Ancestor> ancestorsOf(const CXXRecordDecl *Whole,
                                         TypeLayout &Types) {
  std::vector<Ancestor> All = {{Whole, 0, true}};
  for (size_t Next = 0; Next < All.size(); ++Next) {
    const Ancestor Derived = All[Next];
    if (!hasLayout(Derived.Class))
      continue;
    for (const CXXBaseSpecifier &Step : Derived.Class->bases())
      if (const CXXRecordDecl *Base = Step.getType()->getAsCXXRecordDecl())
        All.push_back(
            {Base,
             Step.isVirtual()
                 ? Types.baseOffset(Whole, Base, /*IsVirtual=*/true)
                 : Derived.Offset + Types.baseOffset(Derived.Class, Base,
                                                     /*IsVirtual=*/false),
             Derived.IsFixed && !Step.isVirtual()});
  }
  return All;
}

static void addAncestors(const CXXRecordDecl *Class, TypeLayout &Types,
                         std::vector<ir::Operand> &Slots) {
  const size_t First = Slots.size();
  Slots.resize(First + (2 * AncestorEntries), integer(0));
  for (const Ancestor &Each : ancestorsOf(Class, Types)) {
    const int64_t Mark = markOf(*Each.Class);
    ir::Operand *Entry = &Slots[First + slotOf(Mark)];
    // What two ancestors contend for is unknown.
    const bool IsFree = Entry[0] == integer(0);
    Entry[0] =
        IsFree || Entry[0] == integer(Mark) ? integer(Mark) : ir::Operand();
    Entry[1] = IsFree || Entry[1] == integer(Each.Offset) ? integer(Each.Offset)
                                                          : ir::Operand();
  }
}

ItaniumVTableContext *
ModuleLowering::virtualTables(const CXXRecordDecl *Class) {
  if (!hasLayout(Class) || !Class->isDynamicClass())
    return nullptr;
  return dyn_cast<ItaniumVTableContext>(Context.getVTableContext());
}

ir::Operand ModuleLowering::virtualTable(const CXXRecordDecl *Class) {
  if (auto It = Globals.find(Class); It != Globals.end())
    return It->second;
  const VTableLayout &Layout = virtualTables(Class)->getVTableLayout(Class);
  ir::Type Slot = Types.pointer();
  std::vector<ir::Operand> Slots;
  for (const VTableComponent &Part : Layout.vtable_components()) {
    // `delete` calls the complete destructor and frees the memory itself.
    if (Part.isUsedFunctionPointerKind() &&
        Part.getKind() != VTableComponent::CK_DeletingDtorPointer)
      Slots.push_back(function(Part.getFunctionDecl()));
    else if (Part.getKind() == VTableComponent::CK_VBaseOffset)
      Slots.push_back(integer(Part.getVBaseOffset().getQuantity()));
    else if (Part.getKind() == VTableComponent::CK_VCallOffset)
      Slots.push_back(integer(Part.getVCallOffset().getQuantity()));
    else if (Part.getKind() == VTableComponent::CK_OffsetToTop)
      Slots.push_back(integer(Part.getOffsetToTop().getQuantity()));
    else
      Slots.push_back(integer(0));
  }
  for (const auto &[Index, Adjustment] : Layout.vtable_thunks()) {
    if (Slots[Index].Kind != ir::OperandKind::Function)
      continue;
    const CXXMethodDecl *Method =
        Layout.vtable_components()[Index].getFunctionDecl();
    Slots[Index] = thunk(Method, ".thunk" + Twine(M.Functions.size()),
                         [Method, Info = Adjustment](FunctionLowering &L) {
                           L.writeThunk(Method, Info);
                         });
  }
  const auto Ancestors = static_cast<int64_t>(Slots.size() * Slot.Size);
  addAncestors(Class, Types, Slots);

  ir::Global G{.Name = plainName(Class) + ".vtable",
               .Link = Class->isExternallyVisible() ? ir::Linkage::Inline
                                                    : ir::Linkage::Internal,
               .Loc = Source.locate(Class->getLocation()),
               .Ty = {ir::TypeKind::Aggregate, Slot.Kind, Slot.ElementSize,
                      Slots.size() * Slot.Size},
               .IsDefined = true,
               .IsConst = true,
               .IsSystem = !Source.isUserCode(Class->getLocation())};
  llvm::raw_string_ostream Symbol(G.Symbol);
  Mangler->mangleCXXVTable(Class, Symbol);
  ir::Operand Table = Globals[Class] = addGlobal(std::move(G));
  for (auto [Index, Part] : llvm::enumerate(Layout.vtable_components()))
    if (Part.isRTTIKind())
      Slots[Index] = {Table.Kind, Table.Index, Ancestors};
  addInitializer(Table, [Table, Slots](FunctionLowering &L) {
    L.writeVirtualTable(Table, Slots);
  });
  return Table;
}

std::map<int64_t, ir::Operand>
ModuleLowering::virtualPointers(const CXXRecordDecl *Class) {
  std::map<int64_t, ir::Operand> Pointers;
  ItaniumVTableContext *Tables = virtualTables(Class);
  if (!Tables)
    return Pointers;
  const VTableLayout &Layout = Tables->getVTableLayout(Class);
  for (const auto &[Base, Point] : Layout.getAddressPoints()) {
    ir::Operand Address = virtualTable(Class);
    Address.Immediate =
        (Layout.getVTableOffset(Point.VTableIndex) + Point.AddressPointIndex) *
        Types.pointer().Size;
    Pointers[Base.getBaseOffset().getQuantity()] = Address;
  }
  return Pointers;
}

ir::Operand ModuleLowering::memberFunction(const CXXMethodDecl *Method) {
  if (!Method->isVirtual())
    return function(Method);
  auto [It, IsNew] = Dispatchers.try_emplace(Method->getCanonicalDecl());
  if (IsNew)
    It->second = thunk(Method, ".dispatch", [Method](FunctionLowering &L) {
      L.writeDispatcher(Method);
    });
  return It->second;
}

void FunctionLowering::writeVirtualTable(ir::Operand Table,
                                         ArrayRef<ir::Operand> Slots) {
  for (auto [Index, Slot] : llvm::enumerate(Slots))
    if (Slot != integer(0))
      B.store(B.offset(Table, Index * Pointer.Size), Slot,
              Slot.Kind == ir::OperandKind::Integer ? OffsetType : Pointer);
}

ir::Operand FunctionLowering::loadSlot(ir::Operand Object, int64_t Offset,
                                       ir::Type Ty) {
  return B.load(B.offset(B.load(Object, Pointer), Offset), Ty);
}

void FunctionLowering::writeThunk(const CXXMethodDecl *Method,
                                  const ThunkInfo &Info) {
  declareParameters(Method);
  ir::Operand Object = B.offset(This, Info.This.NonVirtual);
  if (int64_t Slot = Info.This.Virtual.Itanium.VCallOffsetOffset)
    Object = B.offset(Object, loadSlot(Object, Slot, OffsetType));
  ir::Operand Result = forward(Unit.function(Method), Method, Object);
  if (int64_t Slot = Info.Return.Virtual.Itanium.VBaseOffsetOffset)
    Result = B.offset(Result, loadSlot(Result, Slot, OffsetType));
  leave(B.offset(Result, Info.Return.NonVirtual));
}

void FunctionLowering::writeDispatcher(const CXXMethodDecl *Method) {
  declareParameters(Method);
  leave(forward(virtualCallee(Method, This), Method, This));
}

ir::Operand FunctionLowering::virtualCallee(const CXXMethodDecl *Method,
                                            ir::Operand Object) {
  ItaniumVTableContext *Tables = Unit.virtualTables(Method->getParent());
  if (!Tables || Method->isInvalidDecl())
    return Unit.function(Method);
  Method = Method->getCanonicalDecl();
  const auto *Destructor = dyn_cast<CXXDestructorDecl>(Method);
  uint64_t Index = Tables->getMethodVTableIndex(
      Destructor ? GlobalDecl(Destructor, Dtor_Complete) : GlobalDecl(Method));
  return B.emit(
      {.Code = ir::Opcode::Load,
       .Ty = Pointer,
       .Operands = {B.offset(B.load(Object, Pointer), Index * Pointer.Size),
                    Unit.function(Method)}});
}

void FunctionLowering::storeVirtualPointers(const CXXRecordDecl *Class) {
  for (auto [Offset, Value] : Unit.virtualPointers(Class))
    B.store(B.offset(This, Offset), Value, Pointer);
}

/// Where a virtual base is taken to lie in an object that we didn't see made:
/// apart from all members, and from the other bases.
static int64_t distantOffset(const CXXRecordDecl &Base) {
  constexpr uint64_t Places = 4096;
  return static_cast<int64_t>(
             (llvm::xxh3_64bits(Base.getQualifiedNameAsString()) % Places) + 1)
         << 24;
}

static const CXXRecordDecl *classBehind(QualType T) {
  return (T->isPointerType() ? T->getPointeeType() : T)->getAsCXXRecordDecl();
}

static ir::Operand castDynamically(const CastExpr *E, ir::Operand Address,
                                   Builder &B, TypeLayout &Types) {
  const ir::Type Pointer = Types.pointer();
  const CXXRecordDecl *From = classBehind(E->getSubExpr()->getType());
  const CXXRecordDecl *To = classBehind(E->getType());
  auto Slot = [&](ir::Operand Table, int64_t Index) {
    return B.offset(Table, Index * static_cast<int64_t>(Pointer.Size));
  };
  auto LoadOr = [&](ir::Operand Where, int64_t IfUnknown) {
    return B.emit({.Code = ir::Opcode::Load,
                   .Ty = OffsetType,
                   .Operands = {Where, integer(IfUnknown)}});
  };
  auto Top = [&] {
    return B.offset(Address,
                    LoadOr(Slot(B.load(Address, Pointer), OffsetToTopSlot), 0));
  };
  auto Entry = [&](int64_t Part) {
    return Slot(B.load(Slot(B.load(Address, Pointer), AncestorsSlot), Pointer),
                slotOf(markOf(*To)) + Part);
  };
  auto Converted = [&] {
    if (!To)
      return Top();
    // Where `static_cast` would do, the two must agree.
    for (const Ancestor &Each : ancestorsOf(To, Types))
      if (Each.IsFixed && declaresSameEntity(Each.Class, From))
        return B.offset(Address, -Each.Offset);
    const ir::Operand Whole = Top();
    return B.offset(Whole, LoadOr(Entry(1), distantOffset(*To)));
  };
  // A cast of a reference throws if it fails.
  if (E->isGLValue())
    return Converted();

  const ir::Operand Result = B.temporary(Pointer);
  const Label End = B.label();
  auto Require = [&](ir::Operand Condition, ir::Type Ty) {
    const Label Holds = B.label();
    B.branch(Condition, Ty, Holds, End);
    B.bind(Holds);
  };
  B.store(Result, integer(0), Pointer);
  Require(Address, Pointer);
  if (To)
    Require(B.compare(ir::Operator::Equal, B.load(Entry(0), OffsetType),
                      integer(markOf(*To)), OffsetType),
            BoolType);
  B.store(Result, Converted(), Pointer);
  B.bind(End);
  return B.load(Result, Pointer);
}

ir::Operand FunctionLowering::castInHierarchy(const CastExpr *E,
                                              ir::Operand Address) {
  if (E->getCastKind() == CK_Dynamic)
    return castDynamically(E, Address, B, Types);
  bool IsDown = E->getCastKind() == CK_BaseToDerived;
  QualType Derived = IsDown ? E->getType() : E->getSubExpr()->getType();
  if (Derived->isPointerType())
    Derived = Derived->getPointeeType();
  const CXXRecordDecl *Class = Derived->getAsCXXRecordDecl();
  int64_t Offset = 0;
  for (const CXXBaseSpecifier *Step : E->path()) {
    const CXXRecordDecl *Base = Step->getType()->getAsCXXRecordDecl();
    ItaniumVTableContext *Tables =
        Step->isVirtual() ? Unit.virtualTables(Class) : nullptr;
    // Clang starts the path at its last virtual step.
    if (Tables)
      Address = B.offset(
          Address,
          B.emit({.Code = ir::Opcode::Load,
                  .Ty = OffsetType,
                  .Operands = {
                      B.offset(B.load(Address, Pointer),
                               Tables->getVirtualBaseOffsetOffset(Class, Base)
                                   .getQuantity()),
                      integer(distantOffset(*Base))}}));
    else
      Offset += Types.baseOffset(Class, Base, Step->isVirtual());
    Class = Base;
  }
  if (Address == integer(0))
    return Address;
  return B.offset(Address, IsDown ? -Offset : Offset);
}

} // namespace ttidy::frontend
