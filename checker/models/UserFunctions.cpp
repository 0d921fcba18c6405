// Allocators and binders that a user describes, as `name(role, role, ...)`.
#include "checker/models/Models.h"
#include "checker/models/cuda/Textures.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace ttidy::analysis::models {
namespace {

struct Description {
  std::string Name;
  std::vector<std::string> Roles;

  std::optional<size_t> position(llvm::StringRef Role) const {
    auto Found = llvm::find(Roles, Role);
    return Found == Roles.end() ? std::nullopt
                                : std::optional(Found - Roles.begin());
  }
  /// The argument in a role, not counting `this`; unset if none has the role.
  Value argument(Call &C, llvm::StringRef Role) const {
    std::optional<size_t> At = position(Role);
    return At ? C[*At + (C.Callee.Class.empty() ? 0 : 1)] : Value();
  }
};

llvm::Expected<std::vector<Description>>
parse(llvm::StringRef List, llvm::ArrayRef<llvm::StringRef> KnownRoles) {
  static const llvm::Regex Form(R"(^([A-Za-z_][A-Za-z_0-9:]*) *\((.*)\)$)");
  std::vector<Description> All;
  for (llvm::StringRef Entry : llvm::split(List, ';')) {
    llvm::SmallVector<llvm::StringRef> Parts;
    if (Entry.trim().empty())
      continue;
    if (!Form.match(Entry.trim(), &Parts))
      return llvm::createStringError("'" + Entry.trim() +
                                     "' is not of the form name(role, ...)");
    Description &Next = All.emplace_back(Description{Parts[1].str(), {}});
    for (llvm::StringRef Role : llvm::split(Parts[2], ',')) {
      Role = Role.trim();
      if (!Role.empty() && Role != "_" && !llvm::is_contained(KnownRoles, Role))
        return llvm::createStringError("'" + Role + "' is not a role; use _, " +
                                       llvm::join(KnownRoles, ", "));
      Next.Roles.push_back(Role.str());
    }
  }
  return All;
}

Value allocateFor(Call &C, const Description &Form) {
  Allocation &Made =
      allocate(C, ObjectKind::Device, Form.argument(C, "bytes").Sym);
  Value Address{Made.Memory->Address};
  C.state<Devices>().add(Made.Memory);
  // A pool's block may hold anything.
  C.State.escape(Address, ToTheEnd, Reach::WritesAll);
  Value Out = Form.argument(C, "out");
  if (!Out.Sym)
    return Address;
  C.State.store(Out, PointerType, Address);
  return {};
}

Value bindFor(Call &C, const Description &Form) {
  Value Array = Form.argument(C, "array");
  Resource Viewed{Array.Sym ? Layout::Array : Layout::Linear,
                  Array.Sym ? Array : Form.argument(C, "memory"),
                  Form.argument(C, "bytes").Sym};
  if (Value Reference = Form.argument(C, "reference"); Reference.Sym) {
    bindReference(C, Reference, Viewed);
    return {};
  }
  Value Handle{createObject(C, Viewed, /*IsSurface=*/false, {}, "")};
  Value Out = Form.argument(C, "out");
  if (!Out.Sym)
    return Handle;
  C.State.store(Out, SizeType, Handle);
  return {};
}

} // namespace

llvm::Error addUserAllocators(ModelTable &Table, llvm::StringRef Descriptions) {
  auto All = parse(Descriptions, {"out", "bytes"});
  if (!All)
    return All.takeError();
  for (const Description &Form : *All)
    Table.add(Form.Name, {[Form](Call &C) { return allocateFor(C, Form); },
                          Role::Allocates, Model::OverAllCode});
  return llvm::Error::success();
}

llvm::Error addUserBinders(ModelTable &Table, llvm::StringRef Descriptions) {
  auto All =
      parse(Descriptions, {"out", "reference", "memory", "array", "bytes"});
  if (!All)
    return All.takeError();
  for (const Description &Form : *All) {
    if (!Form.position("memory") && !Form.position("array"))
      return llvm::createStringError("binder '" + Form.Name +
                                     "' needs a 'memory' or an 'array'");
    Table.add(Form.Name, {[Form](Call &C) { return bindFor(C, Form); },
                          Role::Binds, Model::OverAllCode});
  }
  return llvm::Error::success();
}

} // namespace ttidy::analysis::models
