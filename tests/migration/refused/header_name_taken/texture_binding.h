int bindingCount();
