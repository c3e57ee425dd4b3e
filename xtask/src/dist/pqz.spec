# The files are built already, and perhaps for another processor.
%global __os_install_post %{nil}
%global debug_package %{nil}
%global _build_id_links none
%global _binary_payload w9.gzdio
%global _build_name_fmt %%{NAME}-%%{VERSION}-%%{RELEASE}.%%{ARCH}.rpm
# Only a developer needs it.
%global __requires_exclude pkg-config
# Two builds give the same package.
%global _buildhost pqz
%global use_source_date_epoch_as_buildtime 1
%global clamp_mtime_to_source_date_epoch 1

Name: pqz
Version: %{pqz_version}
Release: 1
Summary: %{pqz_summary}
License: MIT OR Apache-2.0

%description
%{pqz_description}

%install
cp -a %{pqz_files}/. %{buildroot}

%post -p /sbin/ldconfig

%postun -p /sbin/ldconfig

%files
/usr/bin/pqz-cli
/usr/include/pqz.h
/usr/lib64/libpqz.*
/usr/lib64/ossl-modules/pqz.so
/usr/lib64/pkgconfig/pqz.pc
/usr/share/bash-completion/completions/pqz-cli
/usr/share/doc/pqz
/usr/share/fish/vendor_completions.d/pqz-cli.fish
/usr/share/man/man1/pqz-cli*
/usr/share/pqz
/usr/share/zsh/site-functions/_pqz-cli
