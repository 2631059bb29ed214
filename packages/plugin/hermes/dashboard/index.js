// Built from packages/dashboard by `npm run build:hermes`. Edit the sources there.
"use strict";(()=>{var gt="/api/plugins/sentinel-vision",se=e=>e instanceof Error?e.message:String(e);function Ko(e){let n=(e instanceof Error&&"body"in e?String(e.body):se(e)).match(
/"error": ?("(?:[^"\\]|\\.)*")/)?.[1];return n?JSON.parse(n):"The engine does not answer. If it is running, `sentinel page` gives its address."}var yt=e=>async(o,n)=>{
let s=await e(`/call/${o}`,n??{}).catch(r=>{throw new Error(Ko(r))});if(!s.ok)throw new Error(s.error);return s.result};var{React:vt}=window.__HERMES_PLUGIN_SDK__,{Component:bt,Fragment:_,createContext:oe,createElement:Go,useCallback:et,useContext:J,useEffect:B}=vt,{useId:ae,useLayoutEffect:Ne,
useMemo:xe,useRef:H,useState:v,useSyncExternalStore:Te}=vt,t=(e,o,n)=>Go(e,n===void 0?o:{...o,key:n}),a=t;var tt=oe(void 0),Q=()=>J(tt),ie=e=>new Promise(o=>setTimeout(o,e));function Vo(e){return document.addEventListener("visibilitychange",e),()=>document.removeEventListener(
"visibilitychange",e)}var ot=()=>Te(Vo,()=>!document.hidden),Uo=400,Qo=2e3,Yo=2e4,Jo="The engine has stopped answering, so nothing may be watched. If that lasts\
, start it again.";function kt(e){let[o,n]=v({refreshCount:0,settingsRevision:0,offline:void 0}),s=ot();return B(()=>{let r=s;return(async()=>{for(let i;r;){let l=setTimeout(
()=>r&&n(d=>({...d,offline:Jo})),Yo);try{let d=await e("changes",{after:i}).finally(()=>clearTimeout(l)),c=d.settings_revision;i=d.revision,r&&n(({refreshCount:u})=>({
refreshCount:u+1,settingsRevision:c,offline:void 0})),await ie(Uo)}catch(d){i=void 0,r&&n(c=>({...c,offline:se(d)})),await ie(Qo)}}})(),()=>{r=!1}},[e,s]),o}function C(e,o,n=!1){
let{call:s,refreshCount:r,settingsRevision:i}=Q(),[l,d]=v({}),c=H({asked:0,shown:0}).current,u=JSON.stringify(o??{}),m=n&&!l.error&&r>0?`${i} ${n}`:r;return B(()=>{
if(m===0)return;c.asked+=1;let p=c.asked,f=h=>{p<c.shown||(c.shown=p,d(h))};s(e,JSON.parse(u)).then(h=>f({data:h}),h=>f(({data:w})=>({data:w,error:se(h)})))},[s,
e,u,m,c]),l}function R(e=!1){let{call:o,say:n}=Q(),[{busy:s,error:r},i]=v({busy:!1});async function l(d){i({busy:!0});try{let c=await d(o);c&&n(c.message),i({busy:!1})}catch(c){
i({busy:!1,error:se(c)}),e||n(se(c),!0)}}return{run:l,busy:s,error:r}}var wt={General:{time_zone:"Time zone",location:"Location, for sunrise and sunset",default_source:"Default source",max_rules:"Most rules"},Alerts:{default_channels:"\
Channels for rules that name none",alert_snapshots:"Send the photo with an alert",alerts_per_hour:"Most alerts an hour",notices_per_hour:"Most notices an hour",
summary_at:"Time of the daily summary",summary_channels:"Channels for the daily summary"},Storage:{retention_days:"Days to keep events",max_storage_mb:"Megabyte\
s for photos and clips",clips:"Keep a clip of each event",clip_before_seconds:"Seconds of clip before an event",clip_after_seconds:"Seconds of clip after an eve\
nt",search_by_meaning:"Search by meaning"},Budget:{vision_calls_per_hour:"Vision calls an hour",vision_calls_per_day:"Vision calls a day",rule_calls_per_hour:"O\
ne rule's calls an hour",scan_calls:"Calls for one scan",rule_min_interval_seconds:"Seconds between looks at a busy scene",latched_min_interval_seconds:"Seconds\
 between looks after an alert",verdict_memory_seconds:"Seconds to remember a verdict",idle_check_seconds:"Seconds between looks at an unchanged scene",batch_judging:"\
Let rules share a call",batch_max_rules:"Most rules in one call"},Judging:{sensitivity:"Sensitivity to change",confidence_threshold:"Least confidence, for new r\
ules",confirm_k:"Looks to agree, for new rules",confirm_n:"Out of how many looks",motion_frames:"Frames for a question about movement",second_opinion:"Look agai\
n at a doubtful yes",second_opinion_band_low:"Least confidence that is doubtful",second_opinion_band_high:"Greatest confidence that is doubtful",second_opinion_per_hour:"\
Second looks an hour",perception:"Choose frames with a local model",accelerator:"GPU or NPU for the local models",rules_model:"Model that reads sentences",model_timeout_seconds:"\
Seconds that a call may take"},"Cameras and pages":{keyframes_only:"Decode key frames only",hardware_decoding:"Hardware decoding",verify_tls:"Check certificates",
snapshot_interval_seconds:"Seconds between snapshots",source_timeout_seconds:"Seconds of silence until a camera is offline",frozen_seconds:"Seconds of one pictu\
re until a camera is frozen",page_refresh_seconds:"Seconds between loads of a page",privacy_masks:"Privacy masks in the file",ffmpeg:"ffmpeg program",browser:"B\
rowser program",browser_profile:"Browser's profile folder"},"Phone access":{remote_url:"Address at which phones reach the page",remote_cert_file:"Your own certi\
ficate's file",remote_key_file:"Its key's file",remote_proxy:"Reverse proxy's IP address",remote_listen:"IP address to listen on",remote_port:"Port to listen on"},
"Several machines":{hub_listen:"Address on which this hub listens",hub_address:"Address that invitations name",hub_cluster:"Your own NATS cluster",hub_cluster_account:"\
That cluster's account",hub_cluster_ca_file:"That cluster's certificate authority",hub_url:"The hub that this machine has joined",node_offers:"Sources offered t\
o that hub"},"Home Assistant":{home_assistant_url:"Home Assistant's address",watch_domains:"Domains to record",watch_entities:"Entities to record",watch_all:"Re\
cord every entity",ignore_entities:"Entities never to record",cooldown_seconds:"Seconds between an entity's records"},MQTT:{mqtt_url:"Broker's address",mqtt_ca_file:"\
Broker's certificate file",mqtt_prefix:"Topic prefix",mqtt_discovery_prefix:"Discovery prefix"},"Hermes and chats":{alert_delivery:"How alerts reach a chat",local_alerts_to:"\
Chat for alerts that no session takes",chat_folders:"Folders that a chat may use",chat_screens:"A chat may watch screens",chat_home_assistant:"A chat may use Ho\
me Assistant"},Watchdogs:{confine_alert_turns:"Confine the agent's turn after an alert",tool_guard:"Tool guard",loop_guard:"Stop repeated tool calls",loop_threshold:"\
Repeats that count as a loop",bound_results:"Shorten long tool results",max_chars:"Most characters of a result",max_lines:"Most lines of a result",redact:"Take \
secrets out of results",guard_messages:"Stop messages that hold a secret",audit_limit:"Audit entries to keep",tabs_upstream:"Address of the browser whose tabs a\
re watched",tabs_port:"Tab watchdog's port",tabs_idle_hours:"Hours until an idle tab closes",tabs_duplicate_hours:"Hours until a duplicate tab closes",tabs_blank_minutes:"\
Minutes until a blank tab closes",tabs_close_unsaved:"Close tabs with unsaved text"}};var St={"--question":"Question for the model","--hold":"Hold","--schedule":"Watch only at certain hours","--until":"Ends","--notify":"Notify","--armed-when":"Ar\
med only when","--look-when":"Look at once on",armed_when:"Armed only when",look_when:"Look at once on",cooldown_seconds:"Cooldown",confirm_k:"Looks to agree",confirm_n:"\
Out of","schedule's time_zone":"Time zone"},Xo=[[/^There is no event \d+\..*/,"This event is no longer there. It was deleted, or it expired."],[/^There is no rule .*/,
"This rule is no longer there."],[/\bRule r[0-9a-f]{8}, (".*?"),/g,"The rule that asks $1"],[/\bRule r[0-9a-f]{8} (has|asks)\b/g,"The rule $1"],[/, as event \d+\./,
"."],[/^The stored secret (?:SAVED|SENTINEL)_\w+/,"The stored password or key"],[/ The nearest is that of event \d+\./,""],[/Put the secret in an environment variable and write \S+ in its place/,
"Enter it in its own field"],[/--model or the model setting/,"the model setting"],[/leave out --model none/,"remove the setting model: none"],[/\bpass (?=--)/,"\
give "],[/--base-url/g,"the base_url setting"],[/--(model|provider)\b/g,"the $1 setting"],[/\bSet location\b/,"Set the location setting"]],Zo=new RegExp(`(?:${Object.
keys(St).join("|")})\\b`,"g"),_t=new Map([...Object.values(wt).flatMap(Object.entries),["base_url","Server address"],["fallback_base_url","Server address"],["st\
ream_urls","Cameras and pages"],["page_urls","Cameras and pages"]]),jo=/"[^"]*"|\bthe (\w+) setting\b|(?<![\w/:.-])[a-z]+(?:_[a-z]+)+(?![\w/-]|\.\w)/gi,en=/\bconfig\.(?:ya?ml|json)\b|\bprivacy_masks\b|\bsubstream_urls\b/;
function tn(e){return en.test(e)?e:e.replace(Zo,o=>`\u201C${St[o]}\u201D`).replace(jo,(o,n=o)=>_t.has(n)?`\u201C${_t.get(n)}\u201D`:o)}var Ce=e=>tn(Xo.reduce((o,[
n,s])=>o.replace(n,s),e));var on={eye:"M2 12q10-13 20 0-10 13-20 0zM12 9a3 3 0 1 0 .01 0",pause:"M8 5v14M16 5v14",play:"M7 5l12 7-12 7z",edit:"M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",bin:"M4 \
7h16M9 7V4h6v3M6 7l1 13h10l1-13",tick:"M5 13l4 4L19 7",cross:"M6 6l12 12M18 6L6 18",mask:"M4 5h16v14H4zM4 13l8-8M6 19L20 5M14 19l6-6",gate:"M4 9V4h5M15 4h5v5M20\
 15v5h-5M9 20H4v-5M9 9h6v6H9z",copy:"M9 9h11v11H9zM5 15H4V4h11v1",warn:"M12 4l9 16H3zM12 10v4M12 17v.01",theme:"M10 4a8.2 8.2 0 1 0 10 10A7.5 7.5 0 0 1 10 4z",thumbUp:"\
M7 11v9H3v-9zM7 11l4-8q3 0 2.5 3L13 9h6q2.3 0 2 2l-1.5 7q-.5 2-2.5 2H7",thumbDown:"M7 13V4H3v9zM7 13l4 8q3 0 2.5-3L13 15h6q2.3 0 2-2l-1.5-7q-.5-2-2.5-2H7",pin:"\
M7 4h10v16l-5-4-5 4z",download:"M12 4v11M7 11l5 5 5-5M5 20h14",snooze:"M6 10a6 6 0 0 1 12 0v4l2 3H4l2-3zM10 20h4M10 9h4l-4 4h4",tune:"M4 7h9M17 7h3M4 17h3M11 17\
h9M15 4v6M9 14v6"},Z=({name:e})=>t("svg",{className:"icon",viewBox:"0 0 24 24","aria-hidden":"true",children:t("path",{d:on[e]})});var g=({icon:e,label:o,tone:n,children:s,...r})=>a("button",{type:"button",className:"btn","data-tone":n,"aria-label":o,title:o,...r,children:[e&&t(Z,{name:e}),
s]}),j=({tone:e,children:o})=>t("span",{className:"badge","data-tone":e,children:o});function Nt({label:e,children:o}){let n=ae();return a("div",{className:"fie\
ld",children:[t("label",{htmlFor:n,children:e}),o(n)]})}var T=({label:e,onText:o,...n})=>t(Nt,{label:e,children:s=>t("input",{id:s,onChange:({target:r})=>o(r.value),
...n})}),$=({label:e,value:o,options:n,onPick:s})=>t(Nt,{label:e,children:r=>t("select",{id:r,value:o,onChange:({target:i})=>s(i.value),children:n.map(([i,l])=>t(
"option",{value:i,children:l},i))})}),Y=e=>a("label",{className:"tickbox",children:[t("input",{type:"checkbox",checked:e.checked,onChange:({target:o})=>e.onTick(
o.checked)}),e.children]});function Oe({text:e,label:o=`Copy ${e}`}){let[n,s]=v(!1);return a("span",{className:"copyable",children:[t("code",{children:e}),t(g,{tone:"quiet",icon:n?"tick":
"copy",label:o,onClick:()=>navigator.clipboard?.writeText(e).then(()=>s(!0),()=>{})})]})}var M=({text:e})=>e.split(/(`[^`]+`)/).map((o,n)=>n%2===1?t(Oe,{text:o.
slice(1,-1)},n):Ce(o)),x=({tone:e="bad",title:o,text:n})=>n?a("div",{className:"notice","data-tone":e,role:"alert",children:[t(Z,{name:e==="good"?"tick":"warn"}),
a("div",{children:[o&&a("strong",{children:[o," "]}),t(M,{text:n})]})]}):null,le=({title:e,children:o})=>a("div",{className:"empty",children:[t(Z,{name:"eye"}),
t("strong",{children:e}),t("p",{children:o})]}),W=({error:e})=>e?t(x,{text:e}):t("div",{className:"skeleton",role:"status","aria-label":"Loading"}),Ee=class extends bt{state={};static getDerivedStateFromError=o=>({
failure:String(o)});render(){let{failure:o}=this.state;return o?t(x,{title:"This view failed. Reload the page.",text:o}):this.props.children}};var nn=6e3;function xt({said:e,onDone:o}){let n=H(null);return B(()=>{if(!e)return;n.current?.togglePopover(!1),n.current?.togglePopover(!0);let s=setTimeout(o,
nn);return()=>clearTimeout(s)},[e,o]),t("div",{role:"status",children:e&&t("p",{ref:n,popover:"manual",className:"toast","data-tone":e.isFailure?"bad":"good",children:t(
M,{text:e.message})})})}var st=new Set;function Tt(){for(let e of st)e()}function sn(e){return st.add(e),addEventListener("popstate",e),()=>{st.delete(e),removeEventListener("popstate",
e)}}var fe;function he(e){fe&&fe.state===history.state?fe.steps.push(e):e()}function Ct(){let e=[],o=()=>{fe=void 0;for(let n of e)he(n)};fe={state:history.state,
steps:e},addEventListener("popstate",o,{once:!0}),history.back()}var Ot={read:()=>location.hash,write(e,o){let n=location.pathname+location.search+e;o==="replac\
e"?history.replaceState(history.state,"",n):history.pushState({...history.state,isOverSentinel:o==="over",catchesBack:!1},"",n)},back:e=>history.state?.isOverSentinel?
Ct():Ot.write(e,"replace"),catchBack(e){let o=()=>history.pushState({...history.state,catchesBack:!0},""),n=()=>{o(),e()};return he(()=>{o(),addEventListener("p\
opstate",n)}),()=>he(()=>{removeEventListener("popstate",n),history.state?.catchesBack&&Ct()})}};var rt=oe(Ot);function Et(e){let[,o="live",n]=e.match(/^#\/(\w+)[^?]*(.*)/)??[],s=e.match(/^[^?]*\/events\/([1-9]\d{0,14})\/?(?:\?|$)/)?.[1],r=Object.fromEntries(
new URLSearchParams(n));return{screen:o,event:s===void 0?void 0:Number(s),params:r}}function nt({screen:e,event:o,params:n={}}){let s=o===void 0?[e]:[...new Set(
[e,"events"]),o],r=Object.entries(n).flatMap(([i,l])=>l?[[i,l]]:[]);return`#/${s.join("/")}${r.length>0?`?${new URLSearchParams(r)}`:""}`}function q(){let e=J(rt),
o=()=>Et(e.read()),n=(s,r="push")=>he(()=>{let i=nt(s(o()));i!==nt(o())&&e.write(i,r),Tt()});return{...Et(Te(sn,e.read)),go:(s,r)=>n(()=>s,r),setParams:(s,r)=>n(
i=>({...i,params:{...i.params,...s}}),r),openEvent:s=>n(r=>({...r,event:s}),"over"),closeEvent:()=>he(()=>{o().event!==void 0&&e.back(nt({...o(),event:void 0})),
Tt()})}}var Rt=[[86400,"d"],[3600,"h"],[60,"min"]];function Pt(e){let[o,n]=Rt.find(([s])=>e>=s)??[1,"s"];return`${Math.round(e/o*10)/10} ${n}`}function At(e){let o=(Date.
now()-Date.parse(e))/1e3,[n,s]=Rt.find(([r])=>o>=r)??[];return n?`${Math.floor(o/n)} ${s} ago`:"just now"}var D=(e,o)=>`${e.toLocaleString()} ${o}${e===1?"":"s"}`,
G=e=>`${Math.round(e*1e4)/100}%`,ge=e=>e===null?"unjudged":`${Math.round(e*100)}% sure`;function L(e){return/^(file|folder):/.test(e)?e.replace(/\?(loop|speed)=.*/,
"").split(/[\\/]/).findLast(Boolean)??e:e.replace(/^stream:/,"")}function Re({model:e,provider:o,base_url:n}){let s=n||o;return s?`${e||"The model"} at ${s}`:e.
replace(/^embedded$/,"The embedded model")}function at(e){let o=(r,i)=>{let l=new Intl.DateTimeFormat(i,{...r,timeZone:e,hourCycle:"h23"});return d=>l.format(new Date(d))},n=o({dateStyle:"short",timeStyle:"\
medium"},"sv-SE"),s=Date.now();return{typed:n,clock:o({timeStyle:"short"}),exactClock:o({timeStyle:"medium"}),dayAndClock:o({month:"short",day:"numeric",hour:"2\
-digit",minute:"2-digit"}),foreignZone:n(s)===new Date(s).toLocaleString("sv-SE")?void 0:e}}var it=oe(at(void 0)),F=()=>J(it);function ye({label:e,used:o,cap:n,isHeld:s}){let r=n===null?0:Math.min(1,n>0?o/n:1);return a("div",{className:"meter","data-tone":s||r>=.9?"warn":"good",children:[
a("p",{children:[t("strong",{children:o.toLocaleString()}),n!==null&&` of ${n.toLocaleString()}`," ",e]}),t("div",{children:t("i",{style:{width:G(r)}})})]})}var Bt={calls:"Calls made",saved_by_memory:"Saved by memory",saved_by_gate:"Saved by the gate"},rn=4;function Mt({title:e,hours:o,series:n,cap:s}){let{clock:r}=F(),
i=Math.max(...o.map(u=>n.reduce((m,p)=>m+u[p],0))),l=Math.max(i,s??0,1)*1.15,d=s??Math.max(i,1),c=u=>`${r(u.from_ms)}. ${n.map(m=>`${Bt[m]}: ${u[m]}`).join(". ")}`;
return a("section",{className:"card stack padded","aria-label":e,children:[a("div",{className:"row wraps",children:[t("h2",{className:"wide",children:e}),t("p",
{className:"legend",children:n.map(u=>t("span",{"data-key":u,children:Bt[u]},u))})]}),a("div",{className:"plot",children:[a("p",{style:{bottom:G(d/l)},children:[
typeof s=="number"&&"Budget: ",d.toLocaleString()," an hour"]}),o.map((u,m)=>a("div",{role:"img","aria-label":c(u),title:c(u),children:[n.map(p=>t("i",{"data-ke\
y":p,style:{height:G(u[p]/l)}},p)),m%rn===0&&t("span",{children:r(u.from_ms)})]},u.from_ms))]})]})}function Dt({status:{budget:e,model:o}}){let{data:n,error:s}=C(
"usage");if(!n)return t(W,{error:s});let{hours:r,pace_seconds:i}=n,l=c=>r.reduce((u,m)=>u+m[c],0).toLocaleString(),d=e.tokens_24h.input+e.tokens_24h.output;return a(
_,{children:[a("div",{className:"stats",children:[a("div",{className:"card",children:[t(ye,{label:"calls",used:e.hour_used,cap:e.hour_cap}),a("p",{className:"hi\
nt",children:["In the last hour",o.name&&`, to ${o.name}`]})]}),a("div",{className:"card",children:[t(ye,{label:"calls",used:e.day_used,cap:e.day_cap,isHeld:e.paused||
e.rationed}),a("p",{className:"hint",children:["In the last 24 hours",d>0&&`, with ${D(d,"token")}`]})]}),a("div",{className:"card",children:[a("p",{children:[t(
"strong",{children:l("saved_by_gate")})," saved by the gate"]}),a("p",{className:"hint",children:["Against asking every ",Pt(i)," for as long as each rule watch\
ed"]})]}),a("div",{className:"card",children:[a("p",{children:[t("strong",{children:l("saved_by_memory")})," saved by memory"]}),t("p",{className:"hint",children:"\
The scene was one that had been judged before"})]})]}),t(Mt,{title:"Vision calls by hour",hours:r,series:["calls"],cap:e.hour_cap}),t(Mt,{title:"Calls saved by \
hour",hours:r,series:["saved_by_gate","saved_by_memory"]})]})}var an=300,ln=100,ce=new Map,Lt=Promise.resolve();async function cn(e,o,n,s){await ie(ln);let r=Lt.then(()=>s()?e("picture",{photo_id:o,max_side:n}):void 0);return Lt=
r.catch(()=>{}),(await r)?.data_url}function ee({id:e,side:o,alt:n}){let{call:s,offline:r}=Q(),i=`${e}/${o}`,[l,d]=v();B(()=>{let m=!0;return e!==null&&!r&&!ce.
has(i)&&cn(s,e,o,()=>m).then(p=>{if(p){ce.set(i,p);for(let f of ce.keys())ce.size>an&&ce.delete(f);m&&d({key:i,url:p})}},()=>m&&d({key:i})),()=>{m=!1}},[s,e,o,i,
r]);let c=l?.key===i&&l.url||ce.get(i),u=e===null||l?.key===i;return t("span",{className:"photo",children:c?t("img",{src:c,alt:n}):u&&"No photo"})}var dn=[["correct","Correct","thumbUp","good"],["false_alarm","False alarm","thumbDown","warn"]],un={correct:"Marked as correct.",false_alarm:"Marked as a false\
 alarm."};function Pe({event:{event_id:e,feedback:o}}){let{run:n}=R(),s=r=>n(async i=>{let l=await i("feedback",{event_id:e,verdict:o===r?"clear":r});return l.feedback?
{message:`${un[r]}${l.example_id?" The rule now has its photo as an example.":""}`}:{message:"The mark is cleared."}});return dn.map(([r,i,l,d])=>t(g,{icon:l,tone:d,
"aria-pressed":o===r,onClick:({detail:c})=>c<2&&s(r),children:i},r))}function de({event:e,isFixed:o,selection:n,onTouch:s}){let{openEvent:r}=q(),{dayAndClock:i}=F(),l=[e.kept&&"Kept",e.silenced&&"Silenced",e.found_by&&"Found by i\
ts photo"].filter(Boolean);return a("article",{className:"card event","aria-label":`Event ${e.event_id}`,onClickCapture:s,children:[e.kind==="state"?t("span",{className:"\
photo state",children:e.reason}):t(ee,{id:e.photo_id,side:480,alt:""}),l.length>0&&t("p",{className:"tags",children:l.join(" \xB7 ")}),a("div",{className:"words",
children:[t("button",{type:"button",className:"opener clipped",title:e.caption,"aria-pressed":n?.isSelected,onClick:n?.toggle??(()=>r(e.event_id)),children:e.caption}),
t("p",{className:"hint clipped",children:e.rule}),a("p",{className:"hint clipped",children:[t("time",{dateTime:e.ts_utc,children:i(e.ts_utc)})," \xB7 ",L(e.source)]}),
!e.kind&&!o&&!n&&t("div",{className:"row",children:t(Pe,{event:e})})]})]})}var mn=["What happened today?","How many people came this week?","Did anyone come last night?"],pn=[["today","Today's summary"],["yesterday","Yesterday's summar\
y"]],fn=({reply:e})=>a(_,{children:[a("section",{className:"card answer","aria-label":"Answer",children:[a("div",{children:[t("h2",{children:e.answer}),e.details.
map(o=>t("p",{children:t(M,{text:o})},o)),e.caveats.length>0&&t("ul",{"aria-label":"Limits of this answer",children:e.caveats.map(o=>t("li",{children:t(M,{text:o})},
o))})]}),e.photo_id!==null&&t(ee,{id:e.photo_id,side:1280,alt:e.kind==="overview"?"Contact sheet":"What was seen"})]}),t("div",{className:"cited",children:e.events.
map(o=>t(de,{event:o,isFixed:!0},o.event_id))})]});function It(){let{params:e,event:o,go:n}=q(),{q:s="",summary:r}=e,[i,l]=v(s),[d,c]=v(0),[u,m]=v(),{call:p}=Q(),
f=`${d}/${r}/${s}`,h=!!(s||r),{reply:w,error:N}=u?.to===f?u:{reply:void 0,error:void 0},S=h&&u?.to!==f;B(()=>l(s),[s]),B(()=>{if(!h||o!==void 0)return;let b=!0;
return(s?p("ask",{question:s}):p("summary",{period:r})).then(E=>b&&m({to:f,reply:E}),E=>b&&m({to:f,error:se(E)})),()=>{b=!1}},[p,h,s,r,f,o]);function k(b){n({screen:"\
ask",params:b}),c(d+1)}function y(b){b.preventDefault(),k({q:i.trim()})}return a(_,{children:[a("form",{className:"card composer",onSubmit:y,children:[t(T,{label:"\
Ask about the history",placeholder:"When did you last see my mug?",maxLength:500,value:i,onText:l}),t(g,{type:"submit",tone:"primary",disabled:S||!i.trim(),children:"\
Answer"})]}),a("div",{className:"examples",children:[pn.map(([b,E])=>t(g,{disabled:S,onClick:()=>k({summary:b}),children:E},b)),mn.map(b=>t(g,{tone:"quiet",disabled:S,
onClick:()=>k({q:b}),children:b},b))]}),t(x,{text:N}),t("div",{className:"answered","aria-live":"polite",children:w&&t(fn,{reply:w})}),!h&&t(le,{title:"Nothing \
asked yet",children:"Counts come from what the rules recorded, and cost no model call."})]})}var ue="A score says how much a frame looks like what the rule alerts on. A difference of 3 is large.";function Ae({score:e,usual_score:o}){if(e===void 0||o===void 0)
return e?.toFixed(1);let n=Math.abs(Math.round(10*(e-o))/10),s=`${n>=3?"well ":""}${e>o?"above":"below"}`;return`${e.toFixed(1)}, ${n<1?"close to":s} the usual ${o.
toFixed(1)}`}function Be(e=!1){B(()=>{if(!e)return;let o=n=>n.preventDefault();return addEventListener("beforeunload",o),()=>removeEventListener("beforeunload",o)},[e])}function V({title:e,size:o,isDirty:n,onClose:s,children:r}){let i=H(null),l=ae(),[d,c]=v(!1);Ne(()=>{let f=i.current;return f?.showModal(),()=>f?.close()},[]);let u=J(
rt);B(()=>{if(n)return u.catchBack?.(()=>c(!0))},[n,u]),Be(n);let m=()=>n?c(!0):s();function p(f){f.target!==i.current||f.type==="close"&&i.current.open||f.type===
"cancel"&&!(n&&f.cancelable)||(f.preventDefault(),n&&!i.current.open&&i.current.showModal(),m())}return a("dialog",{ref:i,"data-size":o,"aria-labelledby":l,onCancel:p,
onClose:p,children:[a("div",{className:"heading",children:[t("h2",{id:l,children:e}),t(g,{tone:"quiet",icon:"cross",label:"Close",onClick:m})]}),r,d&&t(lt,{onKeep:()=>c(
!1),onDiscard:s})]})}var lt=({onKeep:e,onDiscard:o})=>t(V,{title:"Discard your changes?",size:"small",onClose:e,children:a("div",{className:"actions",children:[
t(g,{onClick:e,children:"Keep editing"}),t(g,{tone:"danger",onClick:o,children:"Discard"})]})});function $t({eventId:e}){let{data:o,error:n}=C("clip",{event_id:e},!0),[s,r]=v(!1);return s?t("span",{className:"photo",children:"The clip cannot be played here\
. Download it instead."}):t("span",{className:"photo",children:o?t("video",{src:o.data_url,"aria-label":"The clip of the event",autoPlay:!matchMedia("(prefers-r\
educed-motion: reduce)").matches,controls:!0,muted:!0,playsInline:!0,onError:()=>r(!0)}):n&&"The clip is no longer there."})}var qt=100;function Me({ids:e,onDeleted:o,onClose:n}){let s=e.length===1,[r,i]=v(s),[l,d]=v(0),{run:c,busy:u,error:m}=R(!0),p=()=>c(async f=>{let[h,w]=[0,0];for(let N=0;N<
e.length;N+=qt){d(N);let S=await f("delete_events",{event_ids:e.slice(N,N+qt),also_kept:r});h+=S.deleted,w+=S.kept}return o(),{message:`Deleted ${D(h,"event")}${w>
0?`, and left ${D(w,"kept event")}`:""}.`}});return a(V,{title:`Delete ${s?"this event":D(e.length,"event")}?`,size:"small",onClose:n,children:[a("p",{children:[
"All ",s?"its":"their"," photos and clips go too, and so do any that a rule has as examples. This cannot be undone."]}),!s&&t(Y,{checked:r,onTick:i,children:"Al\
so those that I marked to keep"}),t(x,{text:m}),a("div",{className:"actions",children:[t(g,{disabled:u,onClick:n,children:"Cancel"}),t(g,{tone:"danger",disabled:u,
onClick:p,children:u?`Deleting\u2026 ${Math.floor(100*l/e.length)}%`:`Delete ${s?"event":"events"}`})]})]})}function Ft({story:{event:e,frames:o,expires_utc:n},shown:s}){let{event_id:r,kept:i}=e,{dayAndClock:l,typed:d}=F(),{closeEvent:c}=q(),{run:u,busy:m}=R(),[p,f]=v(
!1),h=s==="clip"?null:o[s],w=()=>u(async y=>{let{data_url:b}=await(h===null?y("clip",{event_id:r}):y("picture",{photo_id:h})),E=`${L(e.source)} ${d(e.ts_utc)} ${s}`.
replace(/[^\p{L}\p{N}]+/gu,"-"),A={href:b,download:`${E}.${s==="clip"?"mp4":"jpg"}`};Object.assign(document.createElement("a"),A).click()}),N=()=>u(async y=>{await y(
"keep_event",{event_id:r,keep:!i})}),S=n!==null&&Date.parse(n)<Date.now(),k=n?`Expires ${S?"at any moment":l(n)}.`:"It does not expire.";return a("div",{className:"\
actions",children:[t("p",{className:"hint wide",children:i?"Kept until you delete it.":`${k}${e.kind?"":" Its pictures can go sooner if space runs out."}`}),t(g,
{icon:"pin",tone:"good","aria-pressed":i===!0,disabled:m,onClick:N,children:"Keep"}),(s==="clip"||h!==null)&&a(g,{icon:"download",disabled:m,onClick:w,children:[
"Download ",s==="clip"?"clip":"photo"]}),t(g,{icon:"bin",tone:"bad",onClick:()=>f(!0),children:"Delete"}),p&&t(Me,{ids:[r],onDeleted:c,onClose:()=>f(!1)})]})}var hn=[["before","Before"],["during","During"],["after","After"]],gn={no:"not it",unsure:"too unsure to count",unconfirmed:"needs another look",holding:"must l\
ast longer",confirmed:"confirmed",silenced:"in the cooldown",latched:"already reported"},yn={same:"A mark makes the photo an example for the rule. Press it agai\
n to clear both.",reworded:"The rule has asked another question since, so a mark teaches it nothing.",gone:"The rule is deleted."};function vn(e){let{exactClock:o}=F();
return a("li",{className:"verdict",children:[e.photo_id!==null&&t(ee,{id:e.photo_id,side:320,alt:"What the model saw"}),a("div",{className:"wide",children:[t(j,
{tone:e.match?"good":"idle",children:e.match?"Yes":"No"})," ",t("strong",{children:e.kind==="look"?gn[e.outcome]:"remembered"}),t("p",{children:e.reason}),a("p",
{className:"hint",children:[o(e.at_ms)," \xB7 ",ge(e.confidence),"score"in e&&a("span",{title:ue,children:[" \xB7 score ",Ae(e)]})]})]})]})}function bn({story:e,
phase:o,setPhase:n}){let{event:s,question:r,rule_is:i,frames:l,has_clip:d,verdicts:c}=e,{dayAndClock:u}=F();if(s.kind==="state")return a("div",{children:[t("p",
{className:"lead",children:s.caption}),t("p",{children:s.reason}),t("p",{className:"hint",children:u(s.ts_utc)})]});let m=[u(s.ts_utc),L(s.source),ge(s.confidence),
s.delivery];return a("div",{className:"split",children:[a("div",{className:"stack",children:[o==="clip"?t($t,{eventId:s.event_id}):t(ee,{id:l[o],side:1600,alt:`\
The scene ${o} the event`}),a("div",{className:"phases",children:[d&&a("button",{type:"button","aria-pressed":o==="clip",onClick:()=>n("clip"),children:[t("span",
{className:"photo",children:t(Z,{name:"play"})}),"Clip"]}),hn.map(([p,f])=>a("button",{type:"button","aria-pressed":p===o,onClick:()=>n(p),children:[t(ee,{id:l[p],
side:480,alt:""}),f]},p))]})]}),a("div",{className:"stack",children:[a("div",{children:[t("p",{className:"lead",children:s.caption}),t("p",{className:"hint",children:t(
M,{text:m.filter(Boolean).join(" \xB7 ")})})]}),t("div",{className:"row",children:t(Pe,{event:s})}),a("p",{className:"hint",children:[yn[i]," "]}),t("h3",{children:"\
What led to it"}),r&&a("p",{className:"hint",children:["The rule asked: ",r]}),c.length===0&&t("p",{className:"hint",children:s.reason||"No verdict is recorded \
for this event."}),t("ol",{className:"stack",children:c.map(p=>t(vn,{...p},`${p.at_ms}/${p.photo_id}`))})]})]})}function kn({story:e}){let[o,n]=v(e.has_clip?"cl\
ip":"during");return a(_,{children:[t(bn,{story:e,phase:o,setPhase:n}),t(Ft,{story:e,shown:o})]})}function zt({id:e,onClose:o}){let{data:n,error:s}=C("story",{event_id:e});
return a(V,{title:n?.event.rule??"Event",onClose:o,children:[t(x,{text:s}),n?t(kn,{story:n}):!s&&t(W,{})]})}var ct=[["","Everything"],["camera","Cameras"],["state","Home Assistant"]],Wt=[["","Any time"],["1h","Last hour"],["today","Today"],["yesterday","Since yesterda\
y"],["7d","Last 7 days"],["dates","Choose days"]],dt=[["","Any"],["none","Not reviewed"],["correct","Correct"],["false_alarm","False alarm"],["kept","Kept"]],wn=400,
ve=(e,o)=>e.find(([n])=>n===o)?.[0]||void 0,Kt=({from:e,to:o,when:n})=>e||o?"dates":ve(Wt,n);function Gt(e){let{q:o,rule:n,camera:s,from:r,to:i}=e,[l,d]=[Kt(e),
ve(dt,e.mark)];return{text:o,rule_id:n,source:s,kind:ve(ct,e.kind)||void 0,...l==="dates"?{since:r,until:i&&`${i} 24:00`}:{since:l},...d==="kept"?{kept:!0}:{feedback:d||
void 0}}}var Ht=(e,o,n)=>e.some(([s])=>s===o)?e:[...e,[o,n]];function _n(){let{params:e,setParams:o}=q(),{q:n=""}=e,[s,r]=v(),i=H(void 0);B(()=>()=>clearTimeout(
i.current),[]);function l(d){r(d),clearTimeout(i.current),i.current=setTimeout(()=>{o({q:d},n&&d?"replace":"push"),r(void 0)},wn)}return t(T,{label:"Search",type:"\
search",placeholder:'Words, or an "exact phrase"',maxLength:500,value:s??n,onText:l})}function Vt(){let{params:e,setParams:o}=q(),{rule:n="",camera:s="",kind:r,
from:i="",to:l=""}=e,{rules:d=[],sources:c=[],has_states:u}=C("history_choices").data??{},m=Kt(e)??"",p=S=>k=>o({[S]:k}),f=[["","All rules"],...d.map(({rule_id:S,
text:k,is_gone:y})=>[S,y?`${k} (deleted)`:k])],h=c.map(L),w=[["","All cameras"],...c.map(S=>{let k=h.indexOf(L(S))!==h.lastIndexOf(L(S));return[S,k?S:L(S)]})],N=(S,k)=>({
type:"date",value:k,max:"9999-12-31",onText:y=>o({when:"dates",[S]:y},"replace")});return a("div",{className:"card filters",children:[t(_n,{}),t($,{label:"Rule",
value:n,options:Ht(f,n,"A deleted rule"),onPick:p("rule")}),t($,{label:"Camera",value:s,options:Ht(w,s,L(s)),onPick:p("camera")}),(u||r)&&t($,{label:"Kind",value:ve(
ct,r)??"",options:ct,onPick:p("kind")}),t($,{label:"Marked",value:ve(dt,e.mark)??"",options:dt,onPick:p("mark")}),t($,{label:"When",value:m,options:Wt,onPick:S=>o(
{when:S,from:"",to:""})}),m==="dates"&&a(_,{children:[t(T,{label:"First day",...N("from",i)}),t(T,{label:"Last day",...N("to",l)})]})]})}function De(e,o=!1){let[n,s]=v(!1),[r,i]=v(),l=C("history",{...e,up_to_id:o||n?r:void 0}),{up_to_id:d,newest_id:c,total:u}=l.data??{},m=u?d:void 0;B(()=>i(m),[m]);
let p=({type:f})=>s(f==="pointerenter");return{...l,pointer:{onPointerEnter:p,onPointerLeave:p},showNewer:(c??0)>(d??0)?()=>i(c):void 0}}var re=14,Sn=250,Nn=128,Ut=2;function Qt(e){let[o,n]=v({columns:1,pitch:300,row:0,rows:0});Ne(()=>{let d=e.current;if(!d)return;let c=()=>{let{clientWidth:m,clientHeight:p,
scrollTop:f}=d,h=Math.max(1,Math.floor((m+re)/(Sn+re))),w=Math.round(((m+re)/h-re)*9/16)+Nn+re,N=Math.max(0,Math.floor(f/w)-Ut),S={columns:h,pitch:w,row:N,rows:Math.
ceil(p/w)+2*Ut+1};n(k=>JSON.stringify(k)===JSON.stringify(S)?k:S)},u=new ResizeObserver(c);return u.observe(d),d.addEventListener("scroll",c,{passive:!0}),()=>{
u.disconnect(),d.removeEventListener("scroll",c)}},[e]);let{columns:s,pitch:r,row:i,rows:l}=o;return{first:i*s,count:l*s,styleFor:d=>({height:Math.ceil(d/s)*r,paddingTop:i*
r,gap:re,gridTemplateColumns:`repeat(${s}, minmax(0, 1fr))`,gridAutoRows:r-re})}}var Yt=40,xn=200,Tn=2e3;function Cn(e,o){let n=new Set(e);return n.delete(o)||n.add(o),n}function Jt({filter:e}){let o=H(null),{first:n,count:s,styleFor:r}=Qt(o),
[i,l]=v(),[d,c]=v(!1),[u,m]=v([]),p={...e,exempt:e.feedback||e.kept?u:void 0},f=Math.max(0,Math.floor(n/Yt)-1)*Yt,{data:h,error:w,pointer:N,showNewer:S}=De({...p,
offset:f,limit:xn},n>0||i!==void 0),{run:k,busy:y}=R(),b=h?.total??0,E=Array.from({length:Math.max(0,Math.min(s,b-n))},(I,te)=>n+te),A=()=>k(async I=>{l(new Set(
await I("history_ids",{...e,up_to_id:h?.up_to_id})))});function K(){l(void 0),c(!1)}return a(_,{children:[t(x,{text:w}),t(x,{tone:"warn",text:h?.notice}),a("div",
{className:"row toolbar",children:[t("h2",{className:"wide clipped","aria-live":"polite",children:i?`${i.size.toLocaleString()} selected`:h?D(b,"event"):"Events"}),
i?a(_,{children:[t(g,{disabled:y,onClick:A,children:"Select all"}),t(g,{tone:"danger",disabled:i.size===0,onClick:()=>c(!0),children:"Delete"}),t(g,{onClick:K,children:"\
Done"})]}):a(_,{children:[S&&t(g,{tone:"good",onClick:()=>{o.current?.scrollTo(0,0),S()},children:"Show newer"}),t(g,{disabled:b===0,onClick:()=>l(new Set),children:"\
Select"})]})]}),a("section",{className:"scroller",ref:o,"aria-label":"Event history",...N,children:[h?.total===0&&t(le,{title:"No events",children:Object.values(
e).some(Boolean)?"Nothing matches. Try fewer words, or a longer time.":"When a rule alerts, its photo and the reasons are kept here."}),t("div",{className:"gall\
ery",style:b>0?r(b):void 0,children:E.map(I=>{let te=h?.events[I-h.offset];if(!te)return t("div",{className:"card"},`at ${I}`);let X=te.event_id;return t(de,{event:te,
selection:i&&{isSelected:i.has(X),toggle:()=>l(Cn(i,X))},onTouch:()=>m([...new Set([...u,X])].slice(-Tn))},X)})})]}),i&&d&&t(Me,{ids:[...i],onDeleted:K,onClose:()=>c(
!1)})]})}function Xt(){let e=Gt(q().params);return a(_,{children:[t(Vt,{}),t(Jt,{filter:e},JSON.stringify(e))]})}var Le=.02,me=(e,o,n)=>Math.round(Math.min(Math.max(e,o),n)*1e3)/1e3;function Zt(e,o){let n=(d,c)=>{let u=me(Math.min(d,c),0,1);return[u,me(Math.max(d,c)-u,0,1-
u)]},[[s,r],[i,l]]=[n(e[0],o[0]),n(e[1],o[1])];return[s,i,r,l]}var ut=([e,o,n,s],[r,i])=>[me(e+r,0,1-n),me(o+i,0,1-s),n,s],mt=([e,o,n,s],[r,i])=>[e,o,me(n+r,Le,
1-e),me(s+i,Le,1-o)],Ie=([e,o,n,s])=>({left:G(e),top:G(o),width:G(n),height:G(s)});function $e({url:e,alt:o,children:n}){let[s,r]=v();return a("div",{className:"picture",style:{"--shape":s},children:[t("img",{src:e,alt:o,onLoad:({currentTarget:i})=>r(
i.naturalWidth/i.naturalHeight)}),n]})}var En=1280,On=1e3;function Rn(e){let[o,n]=v(!1);return B(()=>{let s=new IntersectionObserver(r=>n(r.at(-1)?.isIntersecting??!1));return e.current&&s.observe(e.
current),()=>s.disconnect()},[e]),ot()&&o}function qe(e,o,n,s=!1){let{call:r}=Q(),[i,l]=v(),d=Rn(e);return B(()=>{let c=d;return(async()=>{let u,m;for(;c&&o!==void 0;){
let p=Math.round((e.current?.clientWidth??0)*devicePixelRatio),f=Math.min(Math.max(p,320),En),h=await r("live",{source:o,max_side:f,after:u,overlay:s}).catch(()=>{});
u=h?.frame_id,m=h?.data_url??m,h&&c&&l({source:o,url:m,gate:h.gate}),await ie(h?n:On)}})(),()=>{c=!1}},[r,e,o,n,s,d]),i?.source===o?i:void 0}var Fe=.02,Pn={ArrowLeft:[-Fe,0],ArrowRight:[Fe,0],ArrowUp:[0,-Fe],ArrowDown:[0,Fe]},eo=({kind:e,boxes:o},n)=>e==="mask"?[...o,n]:[n];function jt({currentTarget:e,
clientX:o,clientY:n}){let{left:s,top:r,width:i,height:l}=e.getBoundingClientRect();return[(o-s)/i,(n-r)/l]}function An(e){let{kind:o,boxes:n,onBoxes:s}=e,r=H(void 0);
function i(d){let c=jt(d),{box:u,corner:m}=d.target.dataset,p=n[Number(u)];d.currentTarget.setPointerCapture(d.pointerId),r.current=f=>{let h=Zt(c,f),w=m?mt:ut;
p?s(n.with(Number(u),w(p,[f[0]-c[0],f[1]-c[1]]))):Math.min(h[2],h[3])>=Le&&s(eo(e,h))}}function l(d,c,u){let m=Pn[d.key];if(m)s(n.with(u,(d.shiftKey?mt:ut)(c,m)));else if(d.
key==="Delete"||d.key==="Backspace")s(n.toSpliced(u,1));else return;d.preventDefault()}return t("div",{className:"canvas",onPointerDown:i,onPointerMove:d=>r.current?.(
jt(d)),onLostPointerCapture:()=>{r.current=void 0},children:n.map((d,c)=>t("button",{type:"button",className:o,style:Ie(d),"data-box":c,"aria-label":`${o} ${c+1}\
: arrows move it, Shift and arrows size it, Delete removes it`,onKeyDown:u=>l(u,d,c),children:t("span",{"data-box":c,"data-corner":"true"})},c))})}function Bn(e){
let{kind:o,boxes:n,onBoxes:s,hasPicture:r,children:i}=e;return a("div",{className:"row wraps",children:[t("p",{className:"hint wide",children:o==="mask"?"Drag o\
ver what must never be seen.":"Drag on the picture to watch only a part of it."}),i,a(g,{tone:"quiet",disabled:!r,onClick:()=>s(eo(e,[.3,.3,.4,.4])),children:["\
Add a ",o]}),t(g,{tone:"quiet",disabled:n.length===0,onClick:()=>s([]),children:"Clear"})]})}function ze({stills:e,open:o,...n}){let{still:s}=e,r=H(null),i=o!==
void 0&&o.state!=="closed",l=qe(r,i&&!s?o.key:void 0,300),{run:d,busy:c,error:u}=R(!0),m=s?.data_url??l?.url,p=()=>d(async f=>{await e.take(f)});return a("div",
{className:"stack",ref:r,children:[t("div",{className:"screen",children:m?t($e,{url:m,alt:"What the source shows",children:t(An,{...n})}):a("div",{className:"bl\
ank",children:[t("p",{children:i?"Waiting for a picture\u2026":"This source is not open. Taking a picture opens it for a moment."}),t(g,{disabled:c,onClick:p,children:c?
"Opening\u2026":"Take a picture"})]})}),t(x,{text:u}),t(Bn,{...n,hasPicture:m!==void 0,children:s&&t(g,{tone:"quiet",disabled:c,onClick:i?e.release:p,children:i?
"Back to live":"Take another"})})]})}function He(e){let[o,n]=v(),s=o?.source===e?o:void 0;async function r(i){let l=await i("still",{source:e,max_side:1280});return n({...l,source:e}),l.still_id}return{
still:s,take:r,hold:async i=>s?.still_id??r(i),release:()=>n(void 0)}}function to({notify:e,onNotify:o}){let n=C("status").data?.channels??[],s=e[0]==="default"||e[0]==="all"?e[0]:"chosen",r=s==="chosen"?e.filter(c=>c!=="none"):[],
i=[...new Set([...n.map(({name:c})=>c),...r])],l=n.flatMap(c=>c.default?[c.name]:[]),d=c=>o(c.length>0?c:["none"]);return i.length===0?null:a(_,{children:[t($,{
label:"Notify",value:s,options:[["default","The default channels"],["all","Every channel"],["chosen","Only those ticked"]],onPick:c=>c==="chosen"?d(l):o([c])}),
s==="chosen"&&i.map(c=>t(Y,{checked:r.includes(c),onTick:u=>d(u?[...r,c]:r.filter(m=>m!==c)),children:c},c))]})}var We=({read_back:e,source:o,conditions:n})=>[o,...n.map(s=>s.source)].reduce((s,r)=>s.replaceAll(` ${r}`,()=>` ${L(r)}`),e),pt=({rule:e})=>e.warnings.map(o=>t(
x,{tone:"warn",text:o},o)),oo=({rule:e,refusal:o,isProvisional:n})=>a("section",{className:"stack read-back","aria-label":"What the rule will do",children:[t("h\
3",{children:"What the rule will do"}),o&&t("p",{className:"problem",children:t(M,{text:o})}),e&&!o&&a(_,{children:[t("p",{children:We(e)}),n&&t("p",{className:"\
hint",children:"The model reads the sentence too when you try or save, and may differ."}),t(pt,{rule:e})]})]}),Ke=e=>e.warnings.length>0?"The rule is saved, wit\
h a warning. Read it on the rule's card.":`Saved. ${We(e)}`;var Mn=["Mon","Tue","Wed","Thu","Fri","Sat","Sun"],no={start:"08:00",end:"20:00",days:[0,1,2,3,4,5,6]},so=[["","A time"],["sunrise","Sunrise"],["sunset","Sunset"]];
function ro({schedule:e,onSchedule:o}){let n=r=>o({...no,...e,...r});function s(r,i){let l=i.includes(r)?i.filter(d=>d!==r):[...i,r];l.length>0&&n({days:l})}return a(
_,{children:[t(Y,{checked:e!==null,onTick:r=>o(r?no:null),children:"Watch only at certain hours"}),e&&a(_,{children:[a("div",{className:"fields",children:[t($,{
label:"Starts at",value:e.sun_start??"",options:so,onPick:r=>n({sun_start:r||void 0})}),t($,{label:"Ends at",value:e.sun_end??"",options:so,onPick:r=>n({sun_end:r||
void 0})})]}),a("div",{className:"fields",children:[t(T,{label:"From",type:"time",required:!0,disabled:!!e.sun_start,value:e.start,onText:r=>n({start:r})}),t(T,
{label:"Until",type:"time",required:!0,disabled:!!e.sun_end,value:e.end.replace("24:00","00:00"),onText:r=>n({end:r})}),t(T,{label:"Time zone",placeholder:"Loca\
l, or a city",value:e.time_zone??"",onText:r=>n({time_zone:r})})]}),t("div",{className:"segments",children:Mn.map((r,i)=>t(g,{tone:"quiet","aria-pressed":e.days.
includes(i),onClick:()=>s(i,e.days),children:r},r))}),e.also&&t(g,{tone:"quiet",onClick:()=>n({also:void 0}),children:"Remove its further hours"})]})]})}function pe({value:e,sources:o,onText:n}){let s=ae(),r=C("sources",{probe_cameras:!1},!0).data,i=new Set([...o.map(({key:l})=>l),...r?.sources.map(({spec:l})=>l)??
[]]);return a(_,{children:[t(T,{label:"Source",list:s,value:e,onText:n,placeholder:r?.default_source}),t("datalist",{id:s,children:[...i].map(l=>!l.includes(":/\
/")&&t("option",{value:l},l))})]})}function ao({rule:{rule_id:e,question:o},stills:n}){let{run:s,busy:r,error:i}=R(!0),[l,d]=v(),c=l?.still_id===n.still?.still_id?l?.message:void 0,u=p=>s(async f=>{
let h=await n.hold(f),{message:w}=await f("teach_still",{rule_id:e,still_id:h,answer:p});d({still_id:h,message:w})}),m=r||c!==void 0;return a(_,{children:[a("di\
v",{className:"row wraps",children:[t("p",{className:"hint wide","aria-live":"polite",children:c?t(M,{text:c}):`Give the right answer for this picture: ${o}`}),
t(g,{disabled:m,onClick:()=>u("yes"),children:"Teach yes"}),t(g,{disabled:m,onClick:()=>u("no"),children:"Teach no"})]}),t(x,{text:i})]})}var be={watching_for:"",isRenaming:!1,recipe:"",source:"",question:"",mode:"trigger",action_prompt:"",hold_seconds:"",cooldown_seconds:"",confidence_threshold:"",
confirm_k:"",confirm_n:"",armed_when:"",look_when:"",deadline:"none",stillness:!1,conditions:[],count:"",count_within_seconds:"",remind_seconds:"",max_alerts:"",
from:"",until:"",notify:["default"],motion:!1,roi:null,schedule:null},Dn=["count","count_within_seconds","remind_seconds","max_alerts"],ft=["hold_seconds","cool\
down_seconds","confidence_threshold","confirm_k","confirm_n"],lo=[...Dn,...ft],co=e=>ft.some(o=>e[o]==="");function uo(e,o){let{watching_for:n,source:s,question:r,
mode:i,motion:l,roi:d,schedule:c,stillness:u,conditions:m,notify:p}=e,f=h=>h?o.typed(h).slice(0,16):"";return{...be,watching_for:n,source:s,question:r,mode:i,motion:l,
roi:d,schedule:c,stillness:u,conditions:m,notify:p,deadline:e.deadline??"none",from:f(e.from),until:f(e.until),...Object.fromEntries(lo.map(h=>[h,String(e[h]??"")])),
action_prompt:e.action_prompt??"",armed_when:e.armed_when??"",look_when:e.look_when??""}}var io=({start:e,end:o,days:n,sun_start:s,sun_end:r,time_zone:i})=>({start:s??
e,end:r??o,days:n,...i?{time_zone:i}:{}});function ke(e,o,n){let{watching_for:s,isRenaming:r,recipe:i,question:l,source:d,schedule:c,...u}=e,m=lo.map(S=>{let k=ft.
find(b=>b===S),y=e[S];return[S,y===""&&k?n?.[k]:y===void 0?y:Number(y)]}),p={...u,...Object.fromEntries(m),schedule:c&&{...io(c),also:c.also?.map(io)}},f=l?.trim()||
void 0;if(!o)return{changes:p,new_rule:{what:s,recipe:i||void 0,question:f,source:d||void 0}};let h=s??o.watching_for,w=h!==o.watching_for,N=w&&!r||l!==void 0&&
!f;return{rule_id:o.rule_id,changes:{...p,question:f,source:d,what:N?h:void 0,name:w?h:void 0}}}var Ln=4,In=["deadline","stillness","count","remind_seconds","max_alerts","from","until"],$n=[["none","None"],["missed","Alert if its hours end without it"],["s\
till","Alert if it is so when its hours begin"]],qn=[["and","Only while"],["unless","Unless"],["after","Only after"]];function Fn({draft:{conditions:e,source:o},
sources:n,onChange:s}){let r=(l,d)=>s({conditions:e.map((c,u)=>u===l?{...c,...d}:c)}),i=()=>s({conditions:[...e,{relation:"and",question:"",source:o,within_seconds:0}]});
return a(_,{children:[e.map((l,d)=>a("fieldset",{className:"card stack","aria-label":`Condition ${d+1}`,children:[a("div",{className:"fields",children:[t($,{label:"\
Condition",value:l.relation,options:qn,onPick:c=>r(d,{relation:c})}),t(T,{label:"Within, in seconds",type:"number",min:0,max:604800,value:String(l.within_seconds),
onText:c=>r(d,{within_seconds:Number(c)})})]}),t(T,{label:"Its question",required:!0,maxLength:500,value:l.question,onText:c=>r(d,{question:c})}),t(pe,{sources:n,
value:l.source,onText:c=>r(d,{source:c})}),t(g,{tone:"quiet",icon:"bin",onClick:()=>s({conditions:e.filter(c=>c!==l)}),children:"Remove this condition"})]},d)),
e.length<Ln&&t(g,{onClick:i,children:"Add a condition"})]})}function mo(e){let{draft:o,onChange:n}=e,[s,r]=v(!1);!s&&(o.conditions.length>0||In.some(l=>o[l]!==be[l]))&&
r(!0);let i=l=>({value:o[l],onText:d=>n({[l]:d})});return a("details",{open:s,children:[t("summary",{children:"Deadlines, counts and conditions"}),a("div",{className:"\
stack",children:[t($,{label:"Deadline",value:o.deadline,options:$n,onPick:l=>n({deadline:l})}),t(Y,{checked:o.stillness,onTick:l=>n({stillness:l}),children:"Ale\
rt when nothing has moved for the hold time"}),a("div",{className:"fields",children:[t(T,{label:"Alert at time number",type:"number",min:2,max:1e3,placeholder:"\
Each",...i("count")}),t(T,{label:"Counted in seconds",type:"number",min:1,max:604800,placeholder:"A day",...i("count_within_seconds")})]}),a("div",{className:"f\
ields",children:[t(T,{label:"Remind, in seconds",type:"number",min:10,max:604800,placeholder:"Never",...i("remind_seconds")}),t(T,{label:"Stop after alerts",type:"\
number",min:1,max:1e3,placeholder:"Never",...i("max_alerts")})]}),a("div",{className:"fields",children:[t(T,{label:"Begins",placeholder:"Now. For example: tomor\
row 9am",...i("from")}),t(T,{label:"Ends",placeholder:"Never. For example: 2h",...i("until")})]}),t(Fn,{...e})]})]})}function po({request:e,version:o,stills:n,disabled:s}){let{run:r,busy:i,error:l}=R(!0),[d,c]=v(),u=d?.about===n.still?.still_id+o?d:void 0,m=()=>r(async p=>{c(void 0);
let f=await n.hold(p);c({...await p("trial",{...await e(p),still_id:f}),about:f+o})});return a(_,{children:[a("div",{className:"row wraps",children:[t("p",{className:"\
wide","aria-live":"polite",children:u?a(_,{children:[u.question," ",t(j,{tone:u.counts?"good":"idle",children:u.cannot_tell?"Cannot tell":`${u.match?"Yes":"No"}\
, ${ge(u.confidence)}`})," ",u.reason," ",a("strong",{children:["That would ",u.counts?"":"not ","count toward an alert."]})]}):t("span",{className:"hint",children:"\
Judges this picture. It costs one vision call, and raises no alert."})}),t(g,{disabled:i||s,onClick:m,children:i?"Asking\u2026":"Try the question"})]}),t(x,{text:l})]})}var zn=400;function fo(e){let[o,n]=v(e);return B(()=>{let s=setTimeout(()=>n(e),zn);return()=>clearTimeout(s)},[e]),o}var ho=({watching_for:e,recipe:o,question:n,isRenaming:s})=>({watching_for:e,recipe:o,question:n,isRenaming:s});function go(e,o){let[n,s]=v(e),r=F(),i=JSON.parse(
fo(JSON.stringify(n))),l=C("preview",ke(ho(i),o)).data?.automatic,{data:d,error:c}=C("preview",ke(i,o,l)),u=d?.rule??o,m=u?uo(u,r):be,p=Object.assign({...m,watching_for:o?.
watching_for??""},n);return{typed:n,draft:p,automatic:l,outcome:u,isProvisional:d?.is_provisional,refusal:c,set:f=>s(h=>({...h,...f})),async request(f){let h=co(
n)?(await f("preview",ke(ho(n),o))).automatic:void 0;return ke(n,o,h)}}}var Hn=[["trigger","The answer becomes yes"],["condition","The answer stays yes"],["absence","The answer stays no"]];function Ge({start:e={},rule:o,sources:n,onSaved:s,
onClose:r}){let{typed:i,draft:l,automatic:d,outcome:c,refusal:u,isProvisional:m,set:p,request:f}=go(e,o),[h,w]=v(!1),{run:N,busy:S,error:k}=R(!0),y=O=>({value:l[O],
onText:U=>p({[O]:U})}),b=(O,U,Se)=>({...y(O),type:"number",step:"any",min:U,max:Se,placeholder:d?`Automatic: ${d[O]}`:"Automatic"}),E=l.source||c?.source||"",A=He(
E),K=n.find(({key:O,spellings:U})=>O===E||U.includes(E)),I=o?o.examples.yes+o.examples.no:0,te=o!==void 0&&l.watching_for!==o.watching_for,X=o!==void 0&&c?.question!==
o.question,_e=!l.watching_for&&!l.recipe&&!i.question,P=JSON.stringify(i)!==JSON.stringify(e);function z(O){O.preventDefault(),N(async U=>{let{rule_id:Se,changes:Ze={},
new_rule:Ho}=await f(U),je=Se?Object.values(Ze).some(Wo=>Wo!==void 0)?await U("update",{rule_id:Se,action:"edit",changes:Ze}):{rule:o}:await U("watch_draft",{changes:Ze,
new_rule:Ho});return o&&I>0&&!h&&je.rule?.question!==o.question&&await U("forget",{rule_id:o.rule_id}),s?.(),r(),je.rule&&{message:Ke(je.rule)}})}let ne=({rule_id:O})=>N(
async U=>(await U("forget",{rule_id:O}),{message:"The rule has no examples now."}));return t(V,{title:o?"Edit rule":"New rule",isDirty:P,onClose:r,children:a("f\
orm",{className:"stack",onSubmit:z,children:[a("div",{className:"split",children:[a("div",{className:"stack",children:[t(ze,{kind:"region",stills:A,open:K,boxes:l.
roi?[l.roi]:[],onBoxes:([O])=>p({roi:O??null})}),!l.stillness&&t(po,{request:f,version:JSON.stringify(i),stills:A,disabled:_e}),o&&!X&&E===o.source&&t(ao,{rule:o,
stills:A}),!_e&&t(oo,{rule:c,refusal:u,isProvisional:m})]}),a("div",{className:"stack",children:[t(T,{label:l.recipe?"Name":"What to watch for",required:o!==void 0,
maxLength:2e3,...y("watching_for")}),te&&t(Y,{checked:l.isRenaming,onTick:O=>p({isRenaming:O}),children:"Only rename the rule, and keep its question"}),t(T,{label:"\
Question for the model",placeholder:c?.question??"Made from the sentence",maxLength:500,...y("question")}),X&&I>0&&a(Y,{checked:!h,onTick:O=>w(!O),children:["Fo\
rget the ",D(I,"example")," of the old question"]}),t(pe,{sources:n,...y("source")}),t($,{label:"Alert when",value:l.mode,options:Hn,onPick:O=>p({mode:O,...O===
"trigger"&&{hold_seconds:"0"}})}),a("div",{className:"fields",children:[t(T,{label:"Hold, in seconds",...b("hold_seconds",0,604800)}),t(T,{label:"Cooldown, in s\
econds",...b("cooldown_seconds",0,604800)})]}),o&&a("div",{className:"fields",children:[t(T,{label:"Least confidence",...b("confidence_threshold",0,1)}),t(T,{label:"\
Looks to agree",...b("confirm_k",1,20),step:1}),t(T,{label:"Out of",...b("confirm_n",1,20),step:1})]}),t(T,{label:"What an agent should do then",placeholder:"No\
thing: just alert",...y("action_prompt")}),t(Y,{checked:l.motion,onTick:O=>p({motion:O}),children:"The question is about movement"}),t(to,{notify:l.notify,onNotify:O=>p(
{notify:O})}),t(ro,{schedule:l.schedule,onSchedule:O=>p({schedule:O})}),t(mo,{draft:l,sources:n,onChange:p}),a("details",{open:!!(o?.armed_when||o?.look_when),children:[
t("summary",{children:"Home Assistant"}),a("div",{className:"stack",children:[t(T,{label:"Armed only when",placeholder:"Always. For example: nobody is home",maxLength:500,
...y("armed_when")}),t(T,{label:"Look at once on",placeholder:"For example: binary_sensor.doorbell=on",maxLength:500,...y("look_when")})]})]})]})]}),a("div",{className:"\
actions pinned",children:[t(x,{text:k}),o&&I>0&&a(g,{tone:"quiet",onClick:()=>ne(o),children:["Forget ",D(I,"example")]}),t(g,{onClick:r,children:"Cancel"}),t(g,
{type:"submit",tone:"primary",disabled:S,children:o?"Save":"Start watching"})]})]})})}function yo({sources:e}){let[o,n]=v({watching_for:"",source:"",recipe:""}),[s,r]=v(!1),i=C("recipes",{},!0).data??[],l=i.find(({name:f})=>f===o.recipe),{run:d,busy:c,
error:u}=R(!0),m=()=>n({...o,watching_for:"",recipe:""});function p(f){f.preventDefault(),d(async h=>{let{rule:w}=await h("watch",{what:o.watching_for,source:o.
source||void 0,recipe:l?.name});return m(),{message:Ke(w)}})}return a(_,{children:[a("form",{className:"card composer",onSubmit:p,children:[t(T,{label:l?"Name":
"What to watch for",placeholder:l?.text??"Tell me if someone takes my mug",required:!l,maxLength:2e3,value:o.watching_for,onText:f=>n({...o,watching_for:f})}),t(
pe,{value:o.source,sources:e,onText:f=>n({...o,source:f})}),t($,{label:"Recipe",value:o.recipe,options:[["","None"],...i.map(({name:f,text:h})=>[f,h])],onPick:f=>n(
{...o,recipe:f})}),t(g,{icon:"tune",onClick:()=>r(!0),children:"Draw and try"}),t(g,{type:"submit",tone:"primary",icon:"eye",disabled:c,children:"Watch"})]}),t(
x,{text:u}),s&&t(Ge,{start:o,sources:e,onSaved:m,onClose:()=>r(!1)})]})}function vo({rule:e,onClose:o}){let[n,s]=v(!1),{run:r,busy:i,error:l}=R(!0),d=()=>r(async c=>(await c("update",{rule_id:e.rule_id,action:"delete",purge_events:n}),
{message:`The rule is deleted${n?", with its events":". Its events are still under Events"}.`}));return a(V,{title:"Delete this rule?",size:"small",onClose:o,children:[
a("p",{children:["\u201C",e.watching_for,"\u201D will no longer be watched for. This cannot be undone."]}),a(Y,{checked:n,onTick:s,children:["Also delete its ",
D(e.events_total,"event")," and all its photos, kept ones too"]}),t(x,{text:l}),a("div",{className:"actions",children:[t(g,{onClick:o,children:"Keep it"}),t(g,{
tone:"danger",disabled:i,onClick:d,children:"Delete rule"})]})]})}var Wn=["15 min","1 hour","4 hours","1 day"];function Ve({rule:e,isSnoozed:o,onClose:n}){let[s,r]=v(""),{run:i,busy:l,error:d}=R(!0),{dayAndClock:c}=F(),u=p=>i(
async f=>{let{snoozed_until:h}=await f("snooze",{rule_id:e?.rule_id??"all",until:p});return n(),{message:h?`Snoozed until ${c(h)}.`:"The snooze has ended."}});function m(p){
p.preventDefault(),u(s)}return t(V,{title:e?"Snooze this rule":"Snooze all rules",size:"small",onClose:n,children:a("form",{className:"stack",onSubmit:m,children:[
a("p",{children:[e?`\u201C${e.watching_for}\u201D`:"Each rule"," goes on watching, and its events are stored with no alert."]}),t("div",{className:"lengths",children:Wn.
map(p=>t(g,{disabled:l,onClick:()=>u(p),children:p},p))}),t(T,{label:"Or until",placeholder:"17:00, or tomorrow 9am",value:s,onText:r,required:!0}),t(x,{text:d}),
a("div",{className:"actions",children:[o&&t(g,{disabled:l,onClick:()=>u("off"),children:"End the snooze"}),t(g,{type:"submit",tone:"primary",disabled:l,children:"\
Snooze"})]})]})})}var Kn={watching:"watching",latched:"watching",cooldown:"resting",paused:"resting",schedule:"resting",disarmed:"resting"},Gn=5,Vn=96,Un=[0,.25,.5,.75],bo=()=>a(
"p",{className:"legend",children:[t("span",{"data-key":"watching",children:"Watching"}),t("span",{"data-key":"look",children:"Look"}),t("span",{"data-key":"aler\
t",children:"Alert"}),t("span",{"data-key":"resting",children:"Paused or cooling"}),t("span",{"data-key":"blind",children:"Blind"})]});function ko({strips:e,ruleId:o,
onMoment:n}){let{from_ms:s,until_ms:r}=e,{spans:i=[],marks:l=[]}=e.rules.find(({rule_id:y})=>y===o)??{},[d,c]=v(),{clock:u,exactClock:m}=F(),p=r-s,f=y=>Math.min(
Math.max((y-s)/p,0),1);function h(y,b){let E=l.filter(({at_ms:K})=>Math.abs(K-y)<=b).sort((K,I)=>Math.abs(K.at_ms-y)-Math.abs(I.at_ms-y)),A=E.find(({kind:K})=>K===
"alert")??E[0];return A?{ms:A.at_ms,exact:!0}:{ms:s+f(y)*p,exact:p<36e5}}function w({currentTarget:y,clientX:b}){let{left:E,width:A}=y.getBoundingClientRect();return h(
s+(b-E)/A*p,Gn/A*p)}function N(y){let[b,E]=[d?.ms??r,p/Vn],A={ArrowLeft:b-E,ArrowRight:b+E,Home:s,End:r}[y.key];if(A!==void 0)c(h(A,E/2));else if(y.key==="Enter"||
y.key===" ")n(d??h(b,E/2));else return;y.preventDefault()}let S=d&&i.findLast(y=>y.from_ms<=d.ms&&d.ms<=y.until_ms),k=d?`${m(d.ms)}: ${S?Ce(S.text).replaceAll("\
`",""):"No engine was running this rule."}`:"Now";return a("div",{children:[a("div",{className:"strip",role:"slider",tabIndex:0,"aria-label":"History. Arrows ch\
oose a moment, and Enter explains it","aria-valuenow":Math.round(f(d?.ms??r)*100),"aria-valuetext":k,onMouseMove:y=>c(w(y)),onMouseLeave:()=>c(void 0),onBlur:()=>c(
void 0),onClick:y=>n(w(y)),onKeyDown:N,children:[i.map(y=>t("i",{"data-key":Kn[y.state]??"blind",style:{left:G(f(y.from_ms)),right:G(1-f(y.until_ms))}},`${y.state}${y.
from_ms}-${y.until_ms}`)),l.map(({kind:y,at_ms:b})=>t("b",{"data-key":y==="alert"?y:"look",style:{left:G(f(b))}},y+b)),d&&t("b",{"data-key":"cursor",style:{left:G(
f(d.ms))}})]}),t("p",{className:"axis",children:d?t("span",{className:"clipped",children:k}):[...Un.map(y=>t("span",{children:u(s+y*p)},y)),t("span",{children:"\
now"},"now")]})]})}function wo({ruleId:e,moment:{ms:o,exact:n},onClose:s}){let{openEvent:r}=q(),{clock:i,exactClock:l}=F(),d=`${new Date(o).toISOString().slice(0,n?19:16)}Z`,{data:c,
error:u}=C("why",{rule_id:e,at:d},!0);if(!c)return t(W,{error:u});let{event:m,photo_id:p,summary:f,log:h}=c;return a(_,{children:[a("div",{className:"verdict",role:"\
status",children:[p!==null&&t(ee,{id:p,side:320,alt:"What was seen then"}),a("p",{className:"wide",children:[a("strong",{children:[m?"Alert":"Why no alert"," at\
 ",(n?l:i)(o)]}),t("br",{}),m?.caption??t(M,{text:f})]}),m&&t(g,{onClick:()=>r(m.event_id),children:"Open"}),t(g,{tone:"quiet",icon:"cross",label:"Close the exp\
lanation",onClick:s})]}),h.length>0&&a("details",{className:"decisions",children:[t("summary",{children:"Decisions around then"}),t("ol",{children:h.map(({kind:w,
from_utc:N,text:S})=>a("li",{children:[t("time",{dateTime:N,children:l(N)}),t("span",{children:t(M,{text:S})})]},w+N+S))}),h.some(w=>"score"in w)&&t("p",{className:"\
hint",children:ue})]})]})}var Qn={idle:"watching",candidate:"checking",firing:"alerted"},Yn={model:["bad","model failing"],storage:["bad","cannot store"],budget:["warn","out of budget"],
rationing:["warn","looks rationed"]};function Jn(e,{held_up:o,last_error:n,last_event:s}){if(o)return Yn[o.by];let r=e==="firing"&&s?.silenced?"found":Qn[e]??e;
return/^(source|not running)/.test(e)?["bad",r]:/^(paused|outside|disarmed|starting|unknown)/.test(e)?["idle",r]:[n?"warn":e==="idle"?"good":"info",r]}function Xn({
held_up:e,last_error:o},{dayAndClock:n}){return e?.until_utc?`${e.by==="rationing"?"Routine looks":"Looks"} resume ${n(e.until_utc)}. ${e.reason}`:e?.reason??o}
var Zn=e=>[L(e.source),e.look_when&&`looks on ${e.look_when}`,e.notify[0]!=="default"&&`notifies ${e.notify.join(", ")}`,`${D(e.vision_checks.this_hour,"call")}\
 this hour`,e.last_event?`last event ${At(e.last_event.ts_utc)}`:"no event yet"];function _o({rule:e,sources:o,strips:n}){let{rule_id:s,enabled:r,watching_for:i,
snoozed:l}=e,[d,c]=v(),[u,m]=v(),{run:p}=R(),[f="",...h]=e.status.split(": "),w=F(),N=h.join(": ")||Xn(e,w),[S,k]=Q().offline?["idle","unknown"]:Jn(f,e),y=Ae(e),
b=()=>c(void 0),E=()=>p(async A=>{await A("update",{rule_id:s,action:r?"pause":"resume"})});return a("article",{className:"card rule","aria-label":i,children:[a(
"div",{className:"row",children:[a("div",{className:"row wraps wide",children:[t("h3",{children:i}),t(j,{tone:S,children:k}),l&&a(j,{tone:"warn",children:["snoo\
zed until ",w.dayAndClock(l.until_utc)]})]}),t(g,{tone:"quiet",icon:"snooze",label:"Snooze",onClick:()=>c("snooze")}),t(g,{tone:"quiet",icon:r?"pause":"play",label:r?
"Pause":"Resume",onClick:E}),t(g,{tone:"quiet",icon:"edit",label:"Edit",onClick:()=>c("edit")}),t(g,{tone:"quiet",icon:"bin",label:"Delete",onClick:()=>c("delet\
e")})]}),a("div",{children:[" ",t("p",{children:We(e)}),t("p",{className:"hint",children:Zn(e).filter(Boolean).join(" \xB7 ")}),y&&a("p",{className:"hint",title:ue,
children:["Latest score ",y]})]}),t(pt,{rule:e}),N&&t("p",{className:f==="disarmed"?"hint":"problem",children:t(M,{text:N})}),n&&t(ko,{strips:n,ruleId:s,onMoment:m}),
u&&t(wo,{ruleId:s,moment:u,onClose:()=>m(void 0)},u.ms),d==="edit"&&t(Ge,{rule:e,sources:o,onClose:b}),d==="snooze"&&t(Ve,{rule:e,isSnoozed:l!==void 0,onClose:b}),
d==="delete"&&t(vo,{rule:e,onClose:b})]})}function So({source:e,onClose:o}){let n=C("masks",{source:e.key},!0),[s,r]=v(),i=He(e.key),{run:l,busy:d,error:c}=R(!0),u=()=>l(async m=>{let{boxes:p}=await m("\
masks",{source:e.key,boxes:s});return o(),{message:`${L(e.label)} has ${D(p.length,"drawn mask")} now.`}});return a(V,{title:`Privacy masks on ${L(e.label)}`,size:"\
medium",isDirty:s!==void 0,onClose:o,children:[n.data?t(ze,{kind:"mask",stills:i,open:e,boxes:s??n.data.boxes,onBoxes:r}):t(W,{error:n.error}),t(x,{text:c}),a("\
div",{className:"actions",children:[t("p",{className:"hint wide",children:"No model, photo or page sees behind a mask. Photos already stored are masked too."}),
t(g,{onClick:o,children:"Cancel"}),t(g,{tone:"primary",disabled:d||!s,onClick:u,children:"Save masks"})]})]})}var jn={online:["good","Live"],connecting:["idle","Connecting"],closed:["idle","Closed"],offline:["bad","Offline"],frozen:["warn","Frozen"],covered:["warn","Cov\
ered"]},es="No rule needs this source now, so it is closed.",No=e=>e.map(([o,n,s,r])=>`M${o} ${n}h${s}v${r}h${-s}z`).join(""),ts=({gate:e})=>a(_,{children:[a("s\
vg",{className:"gate",viewBox:"0 0 1 1",preserveAspectRatio:"none","aria-hidden":"true",children:[t("path",{className:"restless",d:No(e.restless)}),t("path",{className:"\
changed",d:No(e.changed)})]}),a("p",{className:"legend over",children:[t("span",{"data-key":"changed",children:"Changed"}),t("span",{"data-key":"restless",children:"\
Learned as restless"})]})]});function xo({source:e,rules:o,gapMs:n}){let s=H(null),[r,i]=v(!1),[l,d]=v(!1),{offline:c}=Q(),u=!c&&!["closed","offline","connectin\
g"].includes(e.state),m=qe(s,u&&!l?e.key:void 0,n,r),[p,f]=c?["idle","Unknown"]:jn[e.state],h=L(e.label),w=o.filter(({rule_id:N})=>e.rule_ids.includes(N));return a(
"section",{className:"card tile",ref:s,"aria-label":`Source ${h}`,children:[t("div",{className:"screen",children:m?.url?a($e,{url:m.url,alt:`Live view of ${h}`,
children:[w.map(({rule_id:N,roi:S,enabled:k})=>S&&k&&t("span",{className:"watched",style:Ie(S)},N)),r&&m.gate&&t(ts,{gate:m.gate})]}):t("div",{className:"blank",
children:t("p",{children:t(M,{text:e.reason??(e.state==="closed"?es:"Waiting for a picture\u2026")})})})}),m&&e.reason&&t("p",{className:"problem",children:t(M,
{text:e.reason})}),a("div",{className:"row",children:[t(j,{tone:p,children:f}),a("p",{className:"wide clipped",title:e.label,children:[t("strong",{children:h}),
" ",t("span",{className:"hint",children:D(w.length,"rule")})]}),t(g,{tone:"quiet",icon:"gate",label:"Show what the gate sees","aria-pressed":r,onClick:()=>i(!r),
children:t("span",{className:"optional",children:"Gate"})}),e.kind!=="node"&&t(g,{tone:"quiet",icon:"mask",label:"Draw privacy masks",onClick:()=>d(!0),children:t(
"span",{className:"optional",children:"Masks"})})]}),l&&t(So,{source:e,onClose:()=>d(!1)})]})}var To=[[10,"10 min"],[60,"1 h"],[1440,"24 h"]],os=e=>Math.min(200*e,1e3);function Co({rules:e}){let{params:o,setParams:n}=q(),s=To.find(([f])=>String(f)===o.minutes)?.[0],
r=C("tiles"),{data:i,pointer:l,showNewer:d}=De({limit:4,kind:"camera"}),c=C("strips",{minutes:s}).data,[u,m]=v(!1),p=r.data;return p?a(_,{children:[t(yo,{sources:p}),
a("div",{className:"stage",children:[a("div",{className:"tiles",children:[p.map(f=>t(xo,{source:f,rules:e,gapMs:os(p.length)},f.key)),p.length===0&&t(le,{title:"\
Nothing is being watched",children:"Say above what you want to know about, or pick a recipe. The live picture appears here."})]}),a("section",{className:"latest",
"aria-label":"Latest events",...l,children:[a("div",{className:"row toolbar",children:[t("h2",{className:"wide",children:"Latest events"}),d&&t(g,{tone:"good",onClick:d,
children:"Show newer"})]}),i?.events.map(f=>t(de,{event:f},f.event_id)),i?.total===0&&t("p",{className:"hint",children:"None yet. Each alert arrives here with i\
ts photo."})]})]}),e.length>0&&a("section",{className:"stack","aria-label":"Rules",children:[a("div",{className:"row wraps",children:[t("h2",{className:"wide",children:"\
Rules"}),t(g,{icon:"snooze",onClick:()=>m(!0),children:"Snooze all"}),t(bo,{}),t("div",{className:"segments",children:To.map(([f,h])=>t(g,{tone:"quiet","aria-pr\
essed":f===c?.minutes,onClick:()=>n({minutes:String(f)}),children:h},f))})]}),e.map(f=>t(_o,{rule:f,sources:p,strips:c},f.rule_id))]}),u&&t(Ve,{isSnoozed:e.some(
({snoozed:f})=>f),onClose:()=>m(!1)})]}):t(W,{error:r.error})}var ns={ok:["good","OK"],warn:["warn","Review"],fail:["bad","Fix"]},Ue=({detail:e,fix:o})=>`${e} ${o}`.trim();function Qe({check:e}){let[o,n]=e.untried?["idle",
"Not tried"]:ns[e.status];return t(j,{tone:o,children:n})}var Ye=({title:e,tools:o,children:n})=>a("section",{className:"card padded stack","aria-label":e,children:[a("div",{className:"row wraps",children:[t("h2",{className:"\
wide",children:e}),o]}),t("ul",{className:"entries",children:n})]}),we=e=>a("li",{className:"row wraps","aria-label":e.name,children:[a("div",{className:"wide",
children:[t("strong",{children:e.name}),t("p",{className:"hint",children:e.about}),e.check&&e.check.status!=="ok"&&t("p",{className:"problem",children:t(M,{text:Ue(
e.check)})})]}),e.check&&t(Qe,{check:e.check}),e.children]});function Eo({topic:e,overview:o,onClose:n}){let{data:s,error:r}=C("to_paste",{setting:e.setting},!0),[i,l]=v(),d=s?.filter(({about:u})=>e.setting||u===e.about)??
[],c=d.find(({label:u})=>u===i)??d[0];return a(V,{title:"What to paste",size:"medium",onClose:n,children:[d.length>1&&c&&t($,{label:"Kind",value:c.label,options:d.
map(({label:u})=>[u,u]),onPick:l}),c?a("div",{className:"stack paste",children:[a("p",{children:["Put this in ",t("strong",{children:o.config_file}),", with you\
r own values. Where the file has a line already, add only what stands under it. It applies within seconds."]}),t(Oe,{text:c.config,label:"Copy the settings"}),c.
variables&&a(_,{children:[a("p",{children:["Put this in ",t("strong",{children:o.secrets_file}),", with the secret after the sign.",o.is_hermes&&" Then restart \
Hermes."]}),t(Oe,{text:c.variables,label:"Copy the secret's line"})]})]}):t(W,{error:r}),t("div",{className:"actions",children:t(g,{onClick:n,children:"Done"})})]})}var ss=oe(void 0),Oo=oe(null);function rs(e){return e.form==="setting"?{setting:e.name}:e.form==="device"?{setting:"default_source"}:{about:e.form}}function Je(e){
let[o,n]=v(),s=J(ss),r={overview:e,onClose:()=>n(void 0)},i=o&&(s&&e.can_edit?t(s,{wanted:o,...r}):t(Eo,{topic:rs(o),...r}));return{open:n,dialog:i}}function Ro({label:e,isStored:o,value:n,onValue:s}){let r=n==="";return a("div",{className:"secret",children:[t(T,{label:e,type:"password",autoComplete:"new-pas\
sword",placeholder:o?r?"To be removed":"Stored":void 0,value:n??"",onText:i=>s(i||void 0)}),o&&t(g,{label:`${r?"Keep":"Remove"} the stored ${e}`,onClick:()=>s(r?
void 0:""),children:r?"Keep":"Remove"})]})}var as={true:"On",false:"Off","":"none"},ht=e=>as[e]??e;function is({setting:e,value:o,onText:n}){let{label:s,choices:r,locked:i,expected:l}=e;if(!r||i)return a(
"div",{className:"setting",children:[t(T,{label:s,value:o,placeholder:e.default,disabled:i!==null,onText:n}),t("p",{className:"hint",children:i??(l.startsWith("\
text")?"":l.replace(/^./,c=>c.toUpperCase()))})]});let d=r.map(c=>[c,ht(c)]);return t("div",{className:"setting",children:t($,{label:s,value:o,options:[["",`Def\
ault (${ht(e.default)})`],...d],onPick:n})})}var ls=({setting:e,onChange:o})=>a("div",{className:"row",children:[a("div",{className:"wide",children:[e.label,t("\
p",{className:"hint",children:ht(e.value||e.default)})]}),t(g,{tone:"quiet",icon:"edit",label:`Change ${e.label}`,onClick:o})]});function Po({overview:e,onPaste:o,
onUnsaved:n}){let{groups:s,can_edit:r}=e,{screen:i,params:l,go:d,setParams:c}=q(),[u,m]=v({}),[p,f]=v({}),{run:h,busy:w,error:N}=R(!0),S=i!=="settings",[k,y]=v(
l.group);!S&&k!==l.group&&y(l.group);let b=s.find(({title:P})=>P===k)??s[0],E=s.flatMap(({settings:P})=>P),A=E.filter(({name:P,value:z})=>(u[P]??z)!==z),K=Object.
entries(p).flatMap(([P,z])=>z===void 0?[]:[[P,z]]),I=A.length+K.length>0;Be(I),B(()=>(n(I),()=>n(!1)),[I,n]);let te=P=>P.replace(/\b[a-z]+(?:_[a-z]+)+\b|^[a-z]+(?= must)/g,
z=>{let ne=E.find(({name:O})=>O===z)?.label;return ne?`\u201C${ne}\u201D`:z});function X(){m({}),f({})}function _e(P){P.preventDefault(),h(async z=>{let ne=A.map(
({name:O})=>[O,u[O]]);return await z("save_settings",{values:Object.fromEntries(ne),secrets:Object.fromEntries(K)}),X(),{message:"The settings are saved, and in\
 use."}})}return a("form",{className:"card padded stack","aria-label":"Other settings",onSubmit:_e,children:[t("h2",{children:"Other settings"}),t("div",{className:"\
segments",children:s.map(({title:P})=>t(g,{tone:"quiet","aria-pressed":P===b?.title,onClick:()=>c({group:P}),children:P},P))}),t("div",{className:"form",children:b?.
settings.map(P=>r?[t(is,{setting:P,value:u[P.name]??P.value,onText:z=>m({...u,[P.name]:z})},P.name),...P.secrets.map(({variable:z,label:ne,stored:O})=>t(Ro,{label:ne,
isStored:O,value:p[z],onValue:U=>f({...p,[z]:U})},z))]:t(ls,{setting:P,onChange:()=>o(P.name)},P.name))}),r&&a("div",{className:"actions",children:[t(x,{text:I&&
N?te(N):null}),t("p",{className:"hint wide",children:A.length>0?`Not saved yet: ${A.map(({label:P})=>P).join("; ")}.`:"An empty field has its default."}),t(g,{disabled:!I,
onClick:X,children:"Undo"}),t(g,{type:"submit",tone:"primary",disabled:w||!I,children:"Save settings"})]}),I&&S&&t(lt,{onKeep:()=>d({screen:"settings",params:{group:k}}),
onDiscard:X})]})}function Ao({overview:e,checks:o,judge:n,onUnsaved:s}){let{cameras:r,models:i,channels:l,channel_forms:d,default_source:c,can_edit:u}=e,{open:m,dialog:p}=Je(e),
{run:f,busy:h}=R(),w=J(Oo),N=k=>o.find(y=>y.id===k),S=k=>f(async y=>{let b=await y("test_channel",{name:k});if(b.status!=="ok")throw new Error(Ue(b));return{message:`\
A test was sent to ${k}.`}});return a(_,{children:[!u&&a("p",{className:"hint",children:["Here the settings are only shown, since no address or secret may be en\
tered. Each button shows what to paste into ",e.config_file,"."]}),a(Ye,{title:"Cameras and pages",tools:a(_,{children:[t(g,{onClick:()=>m({form:"camera"}),children:"\
Add a camera"}),t(g,{onClick:()=>m({form:"page"}),children:"Add a web page"}),t(g,{onClick:()=>m({form:"device"}),children:"Use a webcam or screen"})]}),children:[
r.map(k=>{let{label:y,name:b,address:E,sub_address:A,kind:K}=k;return t(we,{name:b,about:[E,A&&"with a sub-stream",y===c&&"the default"].filter(Boolean).join(" \
\xB7 "),check:N(y),children:u&&a(_,{children:[t(g,{onClick:()=>m({form:K==="page"?K:"camera",camera:k}),children:"Test or change"}),t(g,{tone:"quiet",icon:"bin",
label:`Remove ${b}`,onClick:()=>m({form:"remove",camera:k,name:b})})]})},y)}),!r.some(({label:k})=>k===c)&&t(we,{name:c??"This computer's first webcam",about:"T\
he default, for rules that name no source"})]}),t(Ye,{title:"Model",children:i.map(k=>{let y=k.role==="first";return t(we,{name:y?"Vision model":"Fallback",about:Re(
k)||(y?n??"The embedded model":"None. It would judge while the first fails."),check:N(y?"model":"fallback"),children:(u||y)&&t(g,{onClick:()=>m({form:"model",model:k}),
children:u?"Test or change":"Change"})},k.role)})}),a(Ye,{title:"Notifications",tools:t(g,{onClick:()=>m({form:"channel"}),children:"Add a channel"}),children:[
l.map(k=>{let{name:y,form:b}=k,E=d.find(A=>A.name===b)?.label??"Only the config file can change this one.";return t(we,{name:y,about:E,check:N(`channel:${y}`),children:u&&
a(_,{children:[t(g,{disabled:h,onClick:()=>S(y),children:"Send a test"}),b&&t(g,{tone:"quiet",icon:"edit",label:`Change ${y}`,onClick:()=>m({form:"channel",channel:k})}),
t(g,{tone:"quiet",icon:"bin",label:`Remove ${y}`,onClick:()=>m({form:"remove",name:y})})]})},y)}),l.length===0&&t("li",{className:"hint",children:"None yet. Add\
 one to get alerts on your phone."})]}),w,t(Po,{overview:e,onUnsaved:s,onPaste:k=>m({form:"setting",name:k})}),p]})}var Xe=e=>a("li",{className:"stack","aria-label":e.title,children:[a("div",{className:"row",children:[t("span",{className:"step","data-tone":e.isDone?"good":void 0,
role:"img","aria-label":e.isDone?"Done":"To do",children:e.isDone?t(Z,{name:"tick"}):e.number}),t("h3",{children:e.title})]}),t("p",{className:"hint wide",children:e.
text}),t("div",{className:"row wraps",children:e.children})]});function Bo({overview:e,judge:o}){let{open:n,dialog:s}=Je(e),{cameras:r,channels:i,default_source:l,
models:d,is_hermes:c}=e,[u]=d,m=r.length>0?r.map(({name:h})=>h).join(", "):L(l??""),p=i.map(({name:h})=>h).join(", "),f=c?`${o??"Hermes' model"} judges.`:"The e\
mbedded model judges, free and on this computer.";return a("section",{className:"card padded stack","aria-label":"Get started",children:[t("h2",{children:"Get y\
our first alert"}),a("ol",{className:"steps",children:[a(Xe,{number:1,title:"Camera",isDone:m!=="",text:m?`You have ${m}.`:"See its picture, and mask what is pr\
ivate.",children:[t(g,{tone:m?void 0:"primary",onClick:()=>n({form:"camera"}),children:"Add a camera"}),t(g,{onClick:()=>n({form:"device"}),children:"Use a webc\
am"})]}),t(Xe,{number:2,title:"Model",isDone:u.model!=="none",text:Re(u)||f,children:t(g,{onClick:()=>n({form:"model",model:u}),children:"Choose a model"})}),t(
Xe,{number:3,title:"Phone",isDone:p!=="",text:p?`Alerts go to ${p}.`:"Get alerts through ntfy, Telegram, Discord or Slack.",children:t(g,{tone:m&&!p?"primary":void 0,
onClick:()=>n({form:"channel"}),children:"Add a channel"})}),t(Xe,{number:4,title:"First rule",isDone:!1,text:"Say below what you want to know about, and press \
Watch. No model sees a picture before that."})]}),s]})}function cs({rules:e,until_utc:o}){let n=`until ${F().dayAndClock(o)}${e>1?" at the latest":""}`;return t(x,{tone:"warn",text:`${D(e,"rule")} ${e>1?"are":"is"} \
snoozed ${n}.`})}var Mo=({status:{delivery:e,model:o,budget:n,warnings:s,snoozed:r}})=>a(_,{children:[t(x,{tone:"warn",title:"Alerts are not getting through.",text:e.
reason}),t(x,{title:"The model is in trouble.",text:o.trouble}),t(x,{tone:"warn",title:n.paused?"The budget holds up looks.":"Looks are rationed.",text:n.paused||
n.rationed?n.text:null}),r&&t(cs,{...r}),t(x,{tone:"warn",title:"Check the settings.",text:s.join(" ")})]});var Do=["fail","warn","ok"],ds=/^(model|fallback|settings|budget|(stream|page|channel|route):.*)$/;function Lo({report:e,error:o,probe:n}){let{run:s,busy:r}=R(),
{go:i}=q();if(!e)return t(W,{error:o});let{ready:l,failed:d,to_fix:c,checks:u}=e,m=u.some(({id:h})=>h.startsWith("channel:")),p=u.filter(h=>h.untried).length,f=[
c>0&&`${D(c,"item")} to review`,p>0&&`${p} not tried`].filter(Boolean);return a(_,{children:[a("div",{className:"row wraps",children:[t("h2",{className:"wide",children:l?
`Ready to watch${f.length>0?`, with ${f.join(" and ")}`:""}`:`${D(d,"thing")} to fix`}),t(g,{disabled:r,onClick:()=>s(async h=>{await n(h,m)}),children:r?"Check\
ing\u2026":`Try the devices${m?", and send a test":""}`})]}),t(x,{title:"This list may be out of date.",text:o}),t("ul",{className:"card checks",children:u.toSorted(
(h,w)=>Do.indexOf(h.status)-Do.indexOf(w.status)).map(h=>a("li",{children:[t(Qe,{check:h}),t("strong",{children:h.title}),a("div",{children:[t("p",{className:"h\
int",children:t(M,{text:h.detail})}),t("p",{children:t(M,{text:h.fix})}),h.status!=="ok"&&ds.test(h.id)&&t(g,{onClick:()=>i({screen:"settings"}),children:"Open \
the settings"})]})]},h.id))})]})}function Io(e,o,n){let s=JSON.stringify([e&&[e.model,e.delivery,e.storage,e.warnings,e.budget.paused],e?.sources.map(({key:c,state:u,reason:m})=>[c,u,m]),o?.map(
({rule_id:c,enabled:u,last_error:m})=>[c,u,m!==void 0]),n&&Math.floor(Date.now()/6e4)]),{data:r,error:i}=C("setup_check",{probe:!1},s),[l,d]=v();return{report:l&&
l.over===r?l.report:r,error:i,async probe(c,u){d({over:r,report:await c("setup_check",{probe:!0,test_delivery:u})})}}}var $o=["Live","Events","Ask","Budget","Settings","Setup"];function qo({tools:e}){let o=q(),[n,s]=v(!1),r=$o.find(N=>N.toLowerCase()===o.screen)??"Live",i=n?"Se\
ttings":r,{offline:l}=Q(),{data:d,error:c}=C("status"),u=C("rules").data?.rules,m=Io(d,u,i==="Setup"||i==="Settings"),{data:p,error:f}=C("settings",{},!0),h=m.report?.
to_fix??0,w=xe(()=>at(d?.time_zone),[d?.time_zone]);return a(it.Provider,{value:w,children:[a("div",{className:"top",children:[a("h1",{children:[t(Z,{name:"eye"}),
" Sentinel"]}),t("nav",{"aria-label":"Sentinel",children:$o.map(N=>a("button",{type:"button","aria-current":N===i&&"page",onClick:()=>o.go({screen:N.toLowerCase()}),
children:[N,N==="Setup"&&h>0&&t("span",{className:"count","data-tone":m.report?.ready?"warn":"bad",children:h})]},N))}),d&&!l&&t(ye,{label:"calls in 24 h",used:d.
budget.day_used,cap:d.budget.day_cap,isHeld:d.budget.paused||d.budget.rationed}),e]}),t(x,{title:"Not connected.",text:l}),d&&!l&&t(Mo,{status:d}),t(Ee,{children:d&&
u?a(_,{children:[i==="Live"&&u.length===0&&p&&t(Bo,{overview:p,judge:d.model.name}),i==="Live"&&t(Co,{rules:u}),i==="Events"&&t(Xt,{}),i==="Ask"&&t(It,{}),i==="\
Budget"&&t(Dt,{status:d}),i==="Settings"&&(p?t(Ao,{overview:p,checks:m.report?.checks??[],judge:d.model.name,onUnsaved:s}):t(W,{error:f})),i==="Setup"&&t(Lo,{...m}),
o.event!==void 0&&t(zt,{id:o.event,onClose:o.closeEvent},o.event)]}):!l&&t(W,{error:c})},i),w.foreignZone&&a("p",{className:"hint",children:["All times are thos\
e of ",w.foreignZone,", which Sentinel is set to."]})]})}function Fo({call:e,theme:o,tools:n}){let s=kt(e),[r,i]=v(),l=et((u,m=!1)=>i({message:u,isFailure:m}),[]),d=xe(()=>({call:e,...s,say:l}),[e,s,l]),c=et(()=>i(void 0),
[]);return t(tt.Provider,{value:d,children:a("div",{className:"sv","data-theme":o,children:[t("div",{className:"sheet",children:t(qo,{tools:n})}),t(xt,{said:r,onDone:c})]})})}var us=1e3;function ms(e){let o=new OffscreenCanvas(1,1).getContext("2d");if(!o)return"dark";o.fillStyle=e,o.fillRect(0,0,1,1);let[n=0,s=0,r=0]=o.getImageData(0,
0,1,1).data;return n+s+r>384?"dark":"light"}function zo({call:e}){let o=H(null),[n,s]=v();return B(()=>{let r="",i=()=>{let d=o.current?getComputedStyle(o.current).
color:r;d!==r&&s(ms(d)),r=d};i();let l=setInterval(i,us);return()=>clearInterval(l)},[]),a("div",{ref:o,className:"sv-embedded",children:[t("style",{children:'.\
sv-page body{--least-height: 100dvh;margin:0}.sv-embedded{--host-chrome: 100px;border-radius:14px;width:100%;height:100%;min-height:0;overflow:auto}.sv{--ground\
: light-dark(#f3f5f7, #0c1014);--surface: light-dark(#fff, #151b21);--sunken: light-dark(#eaeef1, #1f272f);--line: light-dark(#dbe1e6, #29333d);--text: light-da\
rk(#16202a, #e7edf2);--soft: light-dark(#525f6c, #9caab7);--good: light-dark(#096a60, #3fd6bd);--warn: light-dark(#855000, #f5b94d);--bad: light-dark(#b32521, #\
ff8a80);--info: light-dark(#1f56b8, #8ab4ff);--on-tone: light-dark(#fff, #07130f);--tone: var(--soft);--target: 36px;--above-gallery: calc(256px + var(--host-ch\
rome, 0px));min-height:var(--least-height, 100%);color-scheme:light dark;container:pane / inline-size;background:var(--ground);color:var(--text);font:14px/1.45 \
Inter,system-ui,Segoe UI,sans-serif;letter-spacing:normal;text-transform:none;overflow-wrap:anywhere;&[data-theme=light]{color-scheme:light}&[data-theme=dark]{c\
olor-scheme:dark}*{box-sizing:border-box}:where(h1,h2,h3,p,ol,ul){margin:0;padding:0;list-style:none}:where(h1,h2,h3,button,input,select){font:inherit;color:inh\
erit}:where(button){padding:0;border:0;background:none;cursor:pointer}:where(h2,h3,strong){font-weight:600}:where(h2){font-size:16px}:focus-visible{outline:2px \
solid var(--info);outline-offset:2px}[data-tone=good],[data-tone=primary]{--tone: var(--good)}[data-tone=warn]{--tone: var(--warn)}[data-tone=bad],[data-tone=da\
nger]{--tone: var(--bad)}[data-tone=info]{--tone: var(--info)}.stack{display:flex;flex-direction:column;gap:12px;min-width:0}.row{display:flex;align-items:cente\
r;gap:8px;min-width:0}.wraps{flex-wrap:wrap}.wide{flex:1;min-width:0}.wraps>.wide{min-width:9em}.clipped{overflow:hidden;text-overflow:ellipsis;white-space:nowr\
ap}.hint{color:var(--soft);font-size:13px}.lead{font-size:17px;font-weight:500}.problem{color:var(--warn);font-size:13px}.card{min-width:0;border:1px solid var(\
--line);border-radius:14px;background:var(--surface)}.padded{padding:16px}.icon{flex:none;width:17px;height:17px;fill:none;stroke:currentColor;stroke-width:1.9;\
stroke-linecap:round;stroke-linejoin:round}}.sv{.btn{display:inline-flex;flex:none;align-items:center;justify-content:center;gap:6px;height:var(--target);paddin\
g:0 13px;border:1px solid var(--line);border-radius:9px;background:var(--surface);font-weight:500;white-space:nowrap;&:hover{background:var(--sunken)}&:disabled\
{opacity:.5;cursor:default}&[data-tone=quiet]{height:calc(var(--target) - 4px);padding:0 8px;border-color:transparent;color:var(--soft)}&[data-tone=quiet]:not(:\
hover,[aria-pressed=true]){background:none}&[data-tone=quiet][aria-pressed=true]{background:var(--sunken);color:var(--good)}&[data-tone=good],&[data-tone=warn],\
&[data-tone=bad]{color:var(--tone)}&[data-tone=primary],&[data-tone=danger],&[aria-pressed=true]:not([data-tone=quiet]){border-color:transparent;background:var(\
--tone);color:var(--on-tone)}}.segments{display:flex;flex-wrap:wrap;gap:2px;width:fit-content;padding:2px;border:1px solid var(--line);border-radius:11px;backgr\
ound:var(--surface)}.field{display:flex;flex:1;flex-direction:column;gap:4px;min-width:0;&:has([type=time]){min-width:128px}label{color:var(--soft);font-size:12\
px;font-weight:500}input,select{width:100%;height:var(--target);padding:0 10px;border:1px solid var(--line);border-radius:9px;background:var(--ground);text-over\
flow:ellipsis}select{padding-right:26px;background-image:conic-gradient(from -45deg at 50% 100%,var(--soft) 90deg,transparent 0);background-position:right 10px \
center;background-size:10px 5px;background-repeat:no-repeat;appearance:none}::placeholder{color:var(--soft);opacity:.8}}.fields{display:flex;flex-wrap:wrap;alig\
n-items:end;gap:10px}.tickbox{display:flex;align-items:center;gap:8px;input{flex:none;width:16px;height:16px;margin:0;accent-color:var(--good)}}.badge{display:i\
nline-flex;flex:none;align-items:center;gap:6px;padding:2px 9px;border-radius:99px;background:color-mix(in srgb,var(--tone) 12%,var(--surface));color:var(--tone\
);font-size:12px;font-weight:600;white-space:nowrap;&:before{width:6px;height:6px;border-radius:50%;background:currentColor;content:""}}.copyable{display:inline\
-flex;align-items:center;max-width:100%;padding-left:7px;border-radius:7px;background:var(--sunken);code{padding:0;background:none;color:var(--text);font:12.5px\
/1.5 ui-monospace,monospace;white-space:pre-wrap}.btn{height:24px}}}.sv summary{margin-bottom:8px;cursor:pointer}.sv{.sheet{display:flex;flex-direction:column;g\
ap:16px;max-width:1360px;margin:0 auto;padding:14px 24px 24px}.top{display:flex;align-items:center;gap:8px 22px;h1{display:flex;align-items:center;gap:9px;font-\
size:18px;font-weight:650;letter-spacing:-.02em;white-space:nowrap}nav{display:flex;flex:1;gap:2px}nav button{padding:7px 14px;border-radius:9px;color:var(--sof\
t);font-weight:500;white-space:nowrap}nav button:hover{color:var(--text)}nav [aria-current=page]{background:var(--surface);box-shadow:0 0 0 1px var(--line);colo\
r:var(--text)}.meter{font-size:12px;white-space:nowrap}}.count{margin-left:6px;padding:1px 6px;border-radius:99px;background:var(--tone);color:var(--on-tone);fo\
nt-size:11px;font-weight:700}.notice{display:flex;gap:10px;padding:11px 14px;border:1px solid color-mix(in srgb,var(--tone) 35%,var(--surface));border-radius:12\
px;background:color-mix(in srgb,var(--tone) 8%,var(--surface));>.icon{margin-top:2px;color:var(--tone)}}.empty{display:grid;place-content:center;justify-items:c\
enter;gap:6px;min-height:320px;padding:24px;border:1px dashed var(--line);border-radius:14px;text-align:center;.icon{width:44px;height:44px;color:var(--good);st\
roke-width:1.3}strong{font-size:16px}p{max-width:42ch;color:var(--soft)}}.skeleton{min-height:72px;border-radius:14px;background:var(--sunken)}.toast{position:f\
ixed;inset:auto auto 20px 50%;width:max-content;max-width:min(560px,92vw);padding:11px 16px;overflow:visible;border:0;border-left:4px solid var(--tone);border-r\
adius:10px;background:var(--surface);box-shadow:0 0 0 1px var(--line),0 10px 34px #0004;color:inherit;translate:-50%;pointer-events:none}dialog{width:1120px;max\
-width:calc(100vw - 24px);max-height:calc(100dvh - 24px);margin:auto;--foot: 20px;padding:16px 20px var(--foot);scroll-padding-bottom:90px;border:1px solid var(\
--line);border-radius:18px;background:var(--surface);box-shadow:0 24px 80px #0006;color:inherit;&[open]{display:grid;grid-template-columns:minmax(0,1fr);gap:14p\
x}&[data-size=medium]{width:880px}&[data-size=small]{width:460px}&::backdrop{background:#05080bb8}}.heading{display:flex;align-items:center;justify-content:spac\
e-between;gap:12px}.split{display:grid;grid-template-columns:minmax(0,8fr) minmax(0,5fr);gap:22px}.actions{display:flex;flex-wrap:wrap;align-items:center;justif\
y-content:end;gap:8px;padding-top:14px;border-top:1px solid var(--line)}.actions>.notice{flex:100%}.pinned{position:sticky;bottom:calc(-1 * var(--foot));margin-\
bottom:calc(-1 * var(--foot));padding-bottom:14px;background:var(--surface)}.actions>.wide{min-width:16em}}.sv .top h1 .icon{width:30px;height:30px;padding:5px;\
border-radius:9px;background:var(--good);color:var(--on-tone)}.sv{.screen{display:grid;place-items:center;overflow:hidden;border-radius:11px;background:#07090c;\
color:#b5c0ca}.blank{display:grid;place-content:center;justify-items:center;gap:12px;width:100%;min-height:min-content;aspect-ratio:16 / 9;padding:24px;text-ali\
gn:center}.blank .btn{color:var(--text)}.picture{position:relative;width:min(100%,72dvh * var(--shape, 1.778))}.picture>img{display:block;width:100%;user-select\
:none}.gate,.canvas{position:absolute;inset:0;width:100%;height:100%}.gate .restless{fill:#a78bfa70}.gate .changed{fill:#ff9f432e;stroke:#ff9f43;stroke-width:2p\
x;vector-effect:non-scaling-stroke}.watched{position:absolute;border:2px dashed #3fd6bd;border-radius:4px;box-shadow:0 0 0 1px #0005}.canvas{overflow:hidden;cur\
sor:crosshair;touch-action:none;button{position:absolute;border:2px solid #3fd6bd;cursor:move}.region{box-shadow:0 0 0 200vmax #0007}.mask{border-color:#fff;bac\
kground:repeating-linear-gradient(45deg,#000d 0 8px,#333d 8px 16px)}span{position:absolute;right:-9px;bottom:-9px;width:18px;height:18px;border:2px solid #07090\
c;border-radius:50%;background:#fff;cursor:nwse-resize}}.photo{position:relative;display:grid;flex:none;place-items:center;aspect-ratio:16 / 9;overflow:hidden;b\
order-radius:9px;background:var(--sunken);color:var(--soft);font-size:12px;img,video{position:absolute;inset:0;width:100%;height:100%;object-fit:contain}}.phase\
s{display:grid;grid-auto-columns:1fr;grid-auto-flow:column;gap:10px;button{display:grid;gap:5px;color:var(--soft);font-size:13px;font-weight:500}[aria-pressed=t\
rue]{color:var(--good)}[aria-pressed=true] .photo{box-shadow:0 0 0 2px var(--surface),0 0 0 4px var(--good)}}}.sv .photo.state{padding:16px;overflow-wrap:anywhe\
re;text-align:center}.sv{.composer,.filters{display:flex;align-items:end;gap:10px;padding:12px 14px 14px}.composer>:first-child,.filters>:first-child{flex:2.4}.\
filters{flex-wrap:wrap}.filters>.field{min-width:138px}.toolbar{min-height:var(--target)}.read-back{gap:6px;padding:12px 14px;border-radius:11px;background:var(\
--ground)}.stage{display:grid;grid-template-columns:minmax(0,1fr) 420px;align-items:start;gap:18px}.tiles{display:grid;grid-template-columns:repeat(auto-fit,min\
max(min(100%,340px),1fr));align-items:start;gap:14px}.tile{overflow:hidden;>.screen{border-radius:0}>.row,>.problem{padding:8px 8px 8px 12px}}.rule{display:flex\
;flex-direction:column;gap:10px;padding:14px 16px 10px}.rule h3{font-size:15px}.verdict{display:flex;align-items:center;gap:12px;padding:8px 10px;border-radius:\
11px;background:var(--ground);font-size:13px;.photo{width:104px}}.decisions{font-size:13px;summary{color:var(--soft);cursor:pointer}li{display:flex;gap:12px;pad\
ding:2px 0}time{flex:none;color:var(--soft);font-variant-numeric:tabular-nums}}.event{position:relative;overflow:hidden;&:hover{border-color:var(--soft)}.photo{\
border-radius:0}.photo img{object-fit:cover}.words{display:flex;flex-direction:column;justify-content:center;min-width:0;height:128px;padding:0 10px 0 12px}.ope\
ner{font-weight:600;text-align:left}.opener:after{position:absolute;inset:0;content:""}.row{gap:5px;margin-top:6px}.btn{position:relative;flex:auto;padding:0 6p\
x;font-size:13px}.tags{position:absolute;top:8px;left:8px;padding:2px 8px;border-radius:99px;background:#07090c;color:#e7edf2;font-size:12px}.opener[aria-presse\
d]:before{position:absolute;top:8px;right:8px;width:26px;border:2px solid #fff;border-radius:50%;background:#07090c80;color:transparent;line-height:26px;text-al\
ign:center;content:"\\2713" / ""}.opener[aria-pressed=true]:before{background:var(--good);color:var(--on-tone)}.opener[aria-pressed=true]:after{border:3px solid \
var(--good);border-radius:13px}}.latest{display:flex;flex-direction:column;gap:10px;min-width:0;.event{display:grid;grid-template-columns:164px minmax(0,1fr)}.e\
vent>.photo{aspect-ratio:auto}.event>.photo img{object-fit:contain}}.scroller{height:max(380px,100dvh - var(--above-gallery));overflow:hidden auto;overflow-anch\
or:none;scrollbar-gutter:stable;scrollbar-width:thin}.gallery{display:grid;align-content:start}.examples{display:flex;flex-wrap:wrap;gap:6px}.answered{display:g\
rid;gap:14px}.answer{display:flex;flex-wrap:wrap;align-items:start;gap:18px;padding:16px;>*{flex:1 1 320px;min-width:0}>div{display:grid;gap:8px;overflow-wrap:a\
nywhere}h2{color:var(--text);font-size:18px}ul{display:grid;gap:6px;padding:10px 12px;border-radius:11px;background:var(--ground);font-size:13px}}.cited{display\
:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,230px),1fr));gap:14px}.stats{display:grid;grid-template-columns:repeat(auto-fit,minmax(220px,1fr));\
gap:14px;.card{display:grid;align-content:start;gap:8px;padding:14px 16px}strong{font-size:28px;letter-spacing:-.02em}}.checks li{display:grid;grid-template-col\
umns:84px 170px minmax(0,1fr);align-items:baseline;justify-items:start;gap:4px 12px;padding:12px 16px;+li{border-top:1px solid var(--line)}}}.sv{.form{display:g\
rid;grid-template-columns:repeat(auto-fill,minmax(min(100%,290px),1fr));align-items:start;gap:14px 20px}.setting{display:grid;gap:4px;.hint{font-size:12px}input\
:disabled{border-style:dashed;color:var(--soft)}}.secret{display:flex;align-items:end;gap:8px}.entries>li{padding:12px 0;border-top:1px solid var(--line);overfl\
ow-wrap:anywhere;&:last-child{padding-bottom:0}>.wide{min-width:min(100%,18em)}}.steps{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,250px)\
,1fr));gap:18px 24px;overflow-wrap:anywhere}.step{display:grid;place-items:center;width:26px;height:26px;border-radius:50%;background:var(--sunken);font-weight:\
600;&[data-tone]{background:var(--tone);color:var(--on-tone)}}.camera{display:grid;grid-template-columns:minmax(0,4fr) minmax(0,7fr);align-items:start;gap:22px;\
.stack>.field{flex:none}}.found{gap:6px}.paste{overflow-wrap:anywhere;.copyable{align-items:start;justify-content:space-between;padding:10px 12px}}.invitation c\
ode{display:-webkit-box;overflow:hidden;word-break:break-all;-webkit-box-orient:vertical;-webkit-line-clamp:4}.checks .btn:not(.copyable *){margin-top:6px}}.sv{\
.sheet.lone{max-width:460px;overflow-wrap:anywhere}.lone a.btn{color:inherit;text-decoration:none}.pairing{overflow-wrap:anywhere}.qr{width:240px;margin-inline:\
auto;border-radius:10px;background:#fff;fill:#000;shape-rendering:crispedges}.entries .notice{flex-basis:100%}.lengths{display:grid;grid-template-columns:1fr 1f\
r;gap:8px}}.sv{[data-key=watching],[data-key=saved_by_gate]{--key: color-mix(in srgb, var(--good) 42%, var(--surface))}[data-key=resting]{--key: color-mix(in sr\
gb, var(--soft) 42%, var(--surface))}[data-key=blind]{--key: repeating-linear-gradient(135deg, #e9a52f 0 3px, #e9a52f70 3px 6px)}[data-key=look],[data-key=calls\
]{--key: var(--good)}[data-key=alert]{--key: light-dark(#dc3a34, #ff6b61)}[data-key=cursor]{--key: var(--text)}[data-key=saved_by_memory]{--key: light-dark(#6f9\
cf0, #8ab4ff)}[data-key=changed]{--key: #ff9f43}[data-key=restless]{--key: #a78bfa}.legend{display:flex;flex-wrap:wrap;gap:2px 14px;margin-right:8px;color:var(-\
-soft);font-size:12px;span:before{display:inline-block;width:9px;height:9px;margin-right:6px;border-radius:3px;background:var(--key);content:""}&.over{position:\
absolute;bottom:10px;left:10px;padding:4px 10px;border-radius:8px;background:#07090c;color:#e7edf2}}.strip{position:relative;height:26px;overflow:hidden;border-\
radius:7px;background:var(--sunken);cursor:pointer;i,b{position:absolute;top:0;bottom:0;background:var(--key)}b{width:2px;translate:-100%}[data-key=look]{top:55\
%}[data-key=alert]{z-index:1;width:4px}}.axis{display:flex;justify-content:space-between;margin-top:4px;color:var(--soft);font-size:11.5px}.meter{div{height:5px\
;margin-top:4px;overflow:hidden;border-radius:9px;background:var(--line)}i{display:block;height:100%;background:var(--tone)}}.plot{position:relative;display:fle\
x;gap:.7%;height:170px;margin-bottom:20px;border-bottom:1px solid var(--line);color:var(--soft);font-size:11.5px;p{position:absolute;right:0;left:0;border-botto\
m:1px dashed var(--soft)}div{position:relative;display:flex;flex:1;flex-direction:column-reverse}i{background:var(--key)}i:last-of-type{border-radius:3px 3px 0 \
0}span{position:absolute;top:calc(100% + 5px);white-space:nowrap}}}@container pane (width < 960px){.sv{.stage,.camera,.split{grid-template-columns:minmax(0,1fr)\
}.composer,.filters{flex-wrap:wrap}.composer>:first-child,.filters>:first-child{flex:100%}}}@container pane (width < 680px){.sv{.sheet{--target: 44px;padding:12\
px}.sheet :is(.btn,.tickbox,summary,nav button):not(.copyable *){min-width:44px;min-height:44px}summary{align-content:center}.strip{height:44px}.field :is(input\
,select){font-size:16px}.top{flex-wrap:wrap;column-gap:10px}.top h1{flex:1}.top nav{flex:100%;flex-wrap:wrap;order:1}.top nav button{flex:auto;padding-inline:3p\
x;font-size:13px}.composer>:is(.field,.btn):not(:first-child){flex:40%}.optional,.plot div:nth-of-type(8n+5) span{display:none}.rule{padding-inline:12px}.rule>.\
row{gap:0}.stats{grid-template-columns:1fr 1fr;gap:10px}.stats strong{display:block}.legend{column-gap:9px;margin-right:0}.latest .event{grid-template-columns:1\
20px minmax(0,1fr)}.checks li{grid-template-columns:auto minmax(0,1fr)}.checks li>div{grid-column:1 / -1}dialog .wraps>.wide{flex-basis:100%}.toast{top:12px;bot\
tom:auto}dialog{--foot: 14px;padding:12px 14px var(--foot)}}}'}),t(Fo,{call:e,theme:n})]})}var ps=yt((e,o)=>window.__HERMES_PLUGIN_SDK__.fetchJSON(gt+e,{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify(o)}));window.__HERMES_PLUGINS__.
register("sentinel-vision",()=>t(zo,{call:ps}));})();
