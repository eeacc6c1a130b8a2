; Installs for one user, with no administrator. windows.py defines the names in capitals.
; The save is in $LOCALAPPDATA\fangcun, which nothing here touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; In megabytes. The two programs are nearly the same, and the second costs nothing if the first is in reach.
SetCompressorDictSize 64

!define TITLE "方寸仙門 Fangcun"
!define WINDOWS "Software\Microsoft\Windows\CurrentVersion"
!define LISTING "${WINDOWS}\Uninstall\Fangcun"

Name "${TITLE}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Fangcun"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\fangcun.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE TradChinese
!insertmacro MUI_LANGUAGE SimpChinese

LangString Running ${LANG_ENGLISH} "Fangcun is running. Quit it from the tray, then retry."
LangString Running ${LANG_TRADCHINESE} "方寸仙門還在執行。請從系統匣結束它，再按重試。"
LangString Running ${LANG_SIMPCHINESE} "方寸仙门还在运行。请从托盘退出，再点重试。"

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "Fangcun"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE}"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; Windows lets nobody write to a program that runs. The player quits it, so that it saves.
!macro WaitUntilQuit PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

; Nothing is deleted until both programs are free, so Cancel leaves the game whole.
!macro RemoveProgram
  !insertmacro WaitUntilQuit fangcun.exe
  !insertmacro WaitUntilQuit fangcun-cli.exe
  Delete "$INSTDIR\fangcun.exe"
  Delete "$INSTDIR\fangcun-cli.exe"
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FROZEN}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "$INSTDIR\fangcun.exe"
  WriteRegStr HKCU "${LISTING}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\fangcun.exe"
  WriteRegStr HKCU "${LISTING}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\LICENSES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  DeleteRegValue HKCU "${WINDOWS}\Run" Fangcun
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
