# A dependency installs a package called `tests`, which would hide a mere folder of that name.
