; The installer and the uninstaller. windows.py defines PROGRAM, INSTALLER, VERSION, KILOBYTES and COMPRESSOR.

Target amd64-unicode
SetCompressor ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true
Name "cardgen"
OutFile "${INSTALLER}"
BrandingText "cardgen ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "cardgen"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "cardgen installer"
VIAddVersionKey LegalCopyright "MIT licence"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

; There is no choice of folder, so that removing an older version can never remove anything else.
!define FOLDER "$LOCALAPPDATA\Programs\cardgen"
!define PYTHON "$INSTDIR\python\python.exe"
!define PYTHONW "$INSTDIR\python\pythonw.exe"
!define SHORTCUT "$SMPROGRAMS\cardgen.lnk"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\cardgen"
!define STILL_RUNNING "cardgen is still running. Choose Quit in its tab, or stop it in its terminal. Then choose Retry."

!define MUI_ICON "${PROGRAM}/cardgen.ico"
!define MUI_UNICON "${PROGRAM}/cardgen.ico"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_COMPONENTSPAGE_TEXT_TOP "This installs cardgen for you alone, and adds it to the Start menu. \
    It replaces any other version, and leaves your games and printers as they are."
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TEXT "cardgen is in your Start menu. It opens in your browser, and keeps your games in the \
    folder cardgen in Documents."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "Open cardgen now"
!define MUI_FINISHPAGE_RUN_FUNCTION OpenEditor
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes cardgen. Your games and your saved printers stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Naming each of the thousands of files would be slower, and would tell the user less.
!macro ShowStep TEXT
    SetDetailsPrint both
    DetailPrint "${TEXT}"
    SetDetailsPrint none
!macroend

!macro RunPython ARGUMENTS
    nsExec::Exec '"${PYTHON}" -I ${ARGUMENTS}'
    Pop $0
!macroend

!macro ChangePath ACTION
    !insertmacro RunPython '"$INSTDIR\python\user_path.py" ${ACTION} "$INSTDIR\bin"'
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

; Sets $R0 to 1 if a program goes on running, which Windows shows by letting nobody write to its file.
!macro WaitForEnd FILE SECONDS
    ${For} $R1 0 ${SECONDS}
        ${IfNotThen} ${FileExists} "${FILE}" ${|} ${ExitFor} ${|}
        ClearErrors
        FileOpen $1 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $1
            ${ExitFor}
        ${ElseIf} $R1 == ${SECONDS}
            StrCpy $R0 1
        ${Else}
            Sleep 1000
        ${EndIf}
    ${Next}
!macroend

; This comes before any change, so that a refusal leaves cardgen whole.
!macro CloseProgram
    ${DoWhile} ${FileExists} "${PYTHON}"
        !insertmacro ShowStep "Closing cardgen"
        ; A silent run asks again by itself, since nobody is there to choose Retry.
        ${For} $R2 1 6
            !insertmacro RunPython "-m cardgen edit --quit"
            StrCpy $R0 0
            !insertmacro WaitForEnd "${PYTHONW}" 10 ; the editor's workers end after it
            ${IfThen} $R0 == 0 ${|} ${ExitFor} ${|}
            ${IfNotThen} ${Silent} ${|} ${ExitFor} ${|}
        ${Next}
        !insertmacro WaitForEnd "${PYTHON}" 10
        ${IfThen} $R0 == 0 ${|} ${ExitDo} ${|}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${STILL_RUNNING}" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            SetDetailsPrint both
            Abort "cardgen is still running, so nothing was changed."
        ${EndIf}
    ${Loop}
!macroend

!macro RemoveProgram
    ${If} ${FileExists} "$INSTDIR\python"
        !insertmacro ShowStep "Removing the installed version. Your games stay."
    ${EndIf}
    ; A program's files stay in use for a moment after it has ended.
    ${For} $R1 1 10
        RMDir /r "$INSTDIR\python"
        ${IfNotThen} ${FileExists} "$INSTDIR\python" ${|} ${ExitFor} ${|}
        Sleep 500
    ${Next}
    RMDir /r "$INSTDIR\bin"
    RMDir /r "$INSTDIR\licences"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "cardgen needs Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
    StrCpy $INSTDIR "${FOLDER}"
FunctionEnd

Function un.onInit
    StrCpy $INSTDIR "${FOLDER}"
FunctionEnd

Function OpenEditor
    ExecShell "" "${SHORTCUT}"
FunctionEnd

Section "cardgen"
    SectionIn RO
    !insertmacro CloseProgram
    !insertmacro RemoveProgram
    !insertmacro ShowStep "Copying cardgen's files"
    SetOutPath "$INSTDIR"
    File /r "${PROGRAM}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath "$PROFILE" ; the shortcut's working folder
    CreateShortcut "${SHORTCUT}" "${PYTHONW}" "-I -m cardgen edit --app" "$INSTDIR\cardgen.ico" 0 \
        SW_SHOWNORMAL "" "Make print-and-play cards"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "cardgen"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\cardgen.ico"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section "The cardgen command, for terminals"
    !insertmacro ChangePath add
SectionEnd

Section "Uninstall"
    !insertmacro CloseProgram
    !insertmacro ChangePath remove
    !insertmacro RemoveProgram
    Delete "${SHORTCUT}"
    Delete "$INSTDIR\cardgen.ico"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro ShowStep "cardgen has been removed."
SectionEnd
