<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CommandLine</name>
    <message numerus="yes">
        <source>%n file(s) checked: %1</source>
        <translation>
            <numerusform>%n file checked: %1</numerusform>
            <numerusform>%n files checked: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>%n file could not be read</numerusform>
            <numerusform>%n files could not be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left unchanged; --accept would fix %n problem(s).</source>
        <translation>
            <numerusform>left unchanged; --accept would fix %n problem.</numerusform>
            <numerusform>left unchanged; --accept would fix %n problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) fixed.</source>
        <translation>
            <numerusform>%n problem fixed.</numerusform>
            <numerusform>%n problems fixed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to fix in %n file(s), %2 left</source>
        <translation>
            <numerusform>%1 to fix in %n file, %2 left</numerusform>
            <numerusform>%1 to fix in %n files, %2 left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fixed in %n file(s), %2 left</source>
        <translation>
            <numerusform>%1 fixed in %n file, %2 left</numerusform>
            <numerusform>%1 fixed in %n files, %2 left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) to fix.</source>
        <translation>
            <numerusform>%n problem to fix.</numerusform>
            <numerusform>%n problems to fix.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExpressionNodes</name>
    <message numerus="yes">
        <source>%n expression(s)</source>
        <translation>
            <numerusform>%n expression</numerusform>
            <numerusform>%n expressions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Severity</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tip(s)</source>
        <translation>
            <numerusform>%n tip</numerusform>
            <numerusform>%n tips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Vue 3 finding(s)</source>
        <translation>
            <numerusform>%n Vue 3 finding</numerusform>
            <numerusform>%n Vue 3 findings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SourceFiles</name>
    <message numerus="yes">
        <source>%n HTML file(s) without Vue</source>
        <translation>
            <numerusform>%n HTML file without Vue</numerusform>
            <numerusform>%n HTML files without Vue</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ignored by Git</source>
        <translation>
            <numerusform>%n ignored by Git</numerusform>
            <numerusform>%n ignored by Git</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n excluded</source>
        <translation>
            <numerusform>%n excluded</numerusform>
            <numerusform>%n excluded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n hidden</numerusform>
            <numerusform>%n hidden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vuescope::Editor</name>
    <message numerus="yes">
        <source>%Ln more character(s). A double click shows them.</source>
        <translation>
            <numerusform>%Ln more character. A double click shows it.</numerusform>
            <numerusform>%Ln more characters. A double click shows them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vuescope::FilesPane</name>
    <message numerus="yes">
        <source>%n file(s): %1</source>
        <translation>
            <numerusform>%n file: %1</numerusform>
            <numerusform>%n files: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>%n file could not be read</numerusform>
            <numerusform>%n files could not be read</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vuescope::FindBar</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n replaced</numerusform>
            <numerusform>%n replaced</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vuescope::FindingsPane</name>
    <message numerus="yes">
        <source>%1 in %n file(s); %2 with a quick fix</source>
        <translation>
            <numerusform>%1 in %n file; %2 with a quick fix</numerusform>
            <numerusform>%1 in %n files; %2 with a quick fix</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vuescope::FixFolderDialog</name>
    <message numerus="yes">
        <source>%n file(s) ticked</source>
        <translation>
            <numerusform>%n file ticked</numerusform>
            <numerusform>%n files ticked</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vuescope::FolderCommands</name>
    <message numerus="yes">
        <source>%n file(s) written.</source>
        <translation>
            <numerusform>%n file written.</numerusform>
            <numerusform>%n files written.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) put back.</source>
        <translation>
            <numerusform>%n file put back.</numerusform>
            <numerusform>%n files put back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vuescope::PreviewPane</name>
    <message numerus="yes">
        <source>Vue warns %n time(s) on this data.</source>
        <translation>
            <numerusform>Vue warns once on this data.</numerusform>
            <numerusform>Vue warns %n times on this data.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vuescope::SearchPane</name>
    <message numerus="yes">
        <source>%n match(es) in %1 of %2 files searched</source>
        <translation>
            <numerusform>%n match in %1 of %2 files searched</numerusform>
            <numerusform>%n matches in %1 of %2 files searched</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read</source>
        <translation>
            <numerusform>%n file could not be read</numerusform>
            <numerusform>%n files could not be read</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vuescope::TreePane</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
</context>
</TS>
