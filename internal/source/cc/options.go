package cc

import (
	"regexp"
	"strings"
	"sync"
)

// valued are the options whose value is the next word. The value of one that is
// missing here passes for an input. That sends the command to the compiler whole,
// or fails a step of ours and so leaves clang's product.
var valued = strings.Fields(`-A -B -D -F -G -I -L -T -Tbss -Tdata -Ttext -U -V -b -e -l -o -u -x -z -MF -MJ -MQ -MT
	-include -include-pch -imacros -isystem -isystem-after -cxx-isystem -stdlib++-isystem -iquote -idirafter -iprefix
	-iwithprefix -iwithprefixbefore -iwithsysroot -isysroot -iframework -iframeworkwithsysroot -iapinotes-modules -imultilib
	-ivfsoverlay -vfsoverlay --vfsoverlay -resource-dir -target -darwin-target-variant -darwin-target-variant-triple -arch -meabi -mthread-model -mllvm -mmlir
	-dependency-file -dependency-dot -module-dependency-dir -dsym-dir -dumpdir -serialize-diagnostics -working-directory
	-fdebug-compilation-dir -fmodules-user-build-path -ftrapv-handler -specs
	-Xanalyzer -Xarch_device -Xarch_host -Xassembler -Xclang -Xclangas -Xcuda-fatbinary -Xcuda-ptxas -Xlinker -Xopenmp-target -Xpreprocessor
	-allowable_client -bundle_loader -client_name -compatibility_version -current_version -dylib_file -exported_symbols_list -filelist
	-force_load -framework -image_base -init -install_name -rpath -umbrella -undefined -unexported_symbols_list -weak_framework -weak_library
	--assert --config --define-macro --encoding --for-linker --force-link --imacros --include --include-directory
	--include-directory-after --include-prefix --include-with-prefix --include-with-prefix-after --include-with-prefix-before
	--language --library-directory --mhwdiv --no-system-header-prefix --output --param --prefix --rtlib --serialize-diagnostics
	--specs --std --stdlib --sysroot --system-header-prefix --undefine-macro`)

var earlyStops = strings.Fields(`-E -M -MM -fsyntax-only --analyze --precompile --preprocess --compile --assemble`)

// unusualPrefixes start the options that instrument code, forbid the C library,
// write further files, record the command line or change what the driver does.
// The last line has those that clang reads from the language of a source, and so
// ignores for IR, and those whose results depend on which loops get vectors.
var unusualPrefixes = strings.Fields(`-### -emit- -print- --print- -dump -help --help --version -ccc- -cc1 -ObjC
	--output --language --optimize --write- --dependencies --user-dependencies --config -working-directory -Xarch
	-save- --save- -MJ -MG -gen- -serialize-diagnostics --serialize-diagnostics -index-store -fproc-stat
	-fthinlto -fthin-link -fembed- -fsanitize -fprofile -fcs-profile -fauto-profile -fmemory-profile -fcoverage -ftest-coverage
	--coverage -coverage -fxray -ftime- -fsave-optimization -foptimization-record -fstack-usage -gsplit-dwarf
	-frecord- -grecord- -fmodule -fcxx-modules -fplugin -fpass-plugin -fopenmp-targets --offload -fsycl -fdriver-only
	-fno-integrated-as -no-integrated-as -ffreestanding -nostdlib -nodefaultlibs -nolibc -mkernel -fdiagnostics-format=sarif
	-finstrument- -pg --profile -mfentry -fcreate-profile -fpseudo-probe -forder-file -fbasic-block-sections=list -dependency-
	-fsjlj-exceptions -fseh-exceptions -fdwarf-exceptions -fwasm-exceptions -mthread-model -mabi=vec-extabi -fveclib`)

// frontEndActions start the values of -Xclang that change what the front end makes.
var frontEndActions = strings.Fields(`-emit- -ast- -load -plugin -add-plugin -disable- -fsyntax-only -verify -dependency-
	-exception-model -mthread-model -ffp-contract -fsanitize -fprofile -coverage`)

var sourceExtensions = strings.Fields(`.c .i .C .cc .cp .cpp .CPP .cxx .c++ .ii`)

var headerExtensions = strings.Fields(`.h .H .hh .hpp .hxx`)

// linkable matches the names of objects and libraries, which can be executable files.
var linkable = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\.(o|obj|lo|a|lib|dylib|dll|so(\.\d+)*)$`)
})
