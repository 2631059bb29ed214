// Built from packages/dashboard by `npm run build:hermes`. Edit the sources there.
import{host
as Li,ROUTES_AREA as Ii,SIDEBAR_NAV_AREA as $i,STATUSBAR_AREAS as qi}from"@hermes/plugin-sdk";import{createContext as Os,useContext as Rs,useSyncExternalStore as Ps}from"react";var Yt=new Set;function Co(){for(let e of Yt)e()}function As(e){return Yt.add(
e),addEventListener("popstate",e),()=>{Yt.delete(e),removeEventListener("popstate",e)}}var Ke;function Ue(e){Ke&&Ke.state===history.state?Ke.steps.push(e):e()}function Eo(){
let e=[],t=()=>{Ke=void 0;for(let o of e)Ue(o)};Ke={state:history.state,steps:e},addEventListener("popstate",t,{once:!0}),history.back()}var Ro={read:()=>location.
hash,write(e,t){let o=location.pathname+location.search+e;t==="replace"?history.replaceState(history.state,"",o):history.pushState({...history.state,isOverSentinel:t===
"over",catchesBack:!1},"",o)},back:e=>history.state?.isOverSentinel?Eo():Ro.write(e,"replace"),catchBack(e){let t=()=>history.pushState({...history.state,catchesBack:!0},
""),o=()=>{t(),e()};return Ue(()=>{t(),addEventListener("popstate",o)}),()=>Ue(()=>{removeEventListener("popstate",o),history.state?.catchesBack&&Eo()})}};function Po(){
let e="",t=o=>{e=o};return{read:()=>e,write:t,back:t}}var Qe=Os(Ro);function Oo(e){let[,t="live",o]=e.match(/^#\/(\w+)[^?]*(.*)/)??[],n=e.match(/^[^?]*\/events\/([1-9]\d{0,14})\/?(?:\?|$)/)?.[1],
s=Object.fromEntries(new URLSearchParams(o));return{screen:t,event:n===void 0?void 0:Number(n),params:s}}function Qt({screen:e,event:t,params:o={}}){let n=t===void 0?
[e]:[...new Set([e,"events"]),t],s=Object.entries(o).flatMap(([r,a])=>a?[[r,a]]:[]);return`#/${n.join("/")}${s.length>0?`?${new URLSearchParams(s)}`:""}`}function L(){
let e=Rs(Qe),t=()=>Oo(e.read()),o=(n,s="push")=>Ue(()=>{let r=Qt(n(t()));r!==Qt(t())&&e.write(r,s),Co()});return{...Oo(Ps(As,e.read)),go:(n,s)=>o(()=>n,s),setParams:(n,s)=>o(
r=>({...r,params:{...r.params,...n}}),s),openEvent:n=>o(s=>({...s,event:n}),"over"),closeEvent:()=>Ue(()=>{t().event!==void 0&&e.back(Qt({...t(),event:void 0})),
Co()})}}var ke=e=>e instanceof Error?e.message:String(e);function Bs(e){let o=(e instanceof Error&&"body"in e?String(e.body):ke(e)).match(/"error": ?("(?:[^"\\]|\\.)*")/)?.[1];
return o?JSON.parse(o):"The engine does not answer. If it is running, `sentinel page` gives its address."}var Ao=e=>async(t,o)=>{let n=await e(`/call/${t}`,o??{}).
catch(s=>{throw new Error(Bs(s))});if(!n.ok)throw new Error(n.error);return n.result};import{useEffect as Hs,useState as Ws}from"react";import{createContext as Ms,useContext as Ds,useEffect as Bo,useRef as Ls,useState as Jt,useSyncExternalStore as Is}from"react";var Xt=Ms(void 0),ee=()=>Ds(Xt),we=e=>new Promise(t=>setTimeout(t,e));function $s(e){return document.addEventListener("visibilitychange",e),()=>document.removeEventListener(
"visibilitychange",e)}var Ye=()=>Is($s,()=>!document.hidden),qs=400,Fs=2e3,Zt=2e4,zs="The engine has stopped answering, so nothing may be watched. If that lasts\
, start it again.";function Mo(e){let[t,o]=Jt({refreshCount:0,settingsRevision:0,offline:void 0}),n=Ye();return Bo(()=>{let s=n;return(async()=>{for(let r;s;){let a=setTimeout(
()=>s&&o(l=>({...l,offline:zs})),Zt);try{let l=await e("changes",{after:r}).finally(()=>clearTimeout(a)),i=l.settings_revision;r=l.revision,s&&o(({refreshCount:c})=>({
refreshCount:c+1,settingsRevision:i,offline:void 0})),await we(qs)}catch(l){r=void 0,s&&o(i=>({...i,offline:ke(l)})),await we(Fs)}}})(),()=>{s=!1}},[e,n]),t}function S(e,t,o=!1){
let{call:n,refreshCount:s,settingsRevision:r}=ee(),[a,l]=Jt({}),i=Ls({asked:0,shown:0}).current,c=JSON.stringify(t??{}),d=o&&!a.error&&s>0?`${r} ${o}`:s;return Bo(
()=>{if(d===0)return;i.asked+=1;let u=i.asked,m=p=>{u<i.shown||(i.shown=u,l(p))};n(e,JSON.parse(c)).then(p=>m({data:p}),p=>m(({data:v})=>({data:v,error:ke(p)})))},
[n,e,c,d,i]),a}function T(e=!1){let{call:t,say:o}=ee(),[{busy:n,error:s},r]=Jt({busy:!1});async function a(l){r({busy:!0});try{let i=await l(t);i&&o(i.message),
r({busy:!1})}catch(i){r({busy:!1,error:ke(i)}),e||o(ke(i),!0)}}return{run:a,busy:n,error:s}}var Do=[[86400,"d"],[3600,"h"],[60,"min"]];function Lo(e){let[t,o]=Do.find(([n])=>e>=n)??[1,"s"];return`${Math.round(e/t*10)/10} ${o}`}function Io(e){let t=(Date.
now()-Date.parse(e))/1e3,[o,n]=Do.find(([s])=>t>=s)??[];return o?`${Math.floor(t/o)} ${n} ago`:"just now"}var O=(e,t)=>`${e.toLocaleString()} ${t}${e===1?"":"s"}`,
J=e=>`${Math.round(e*1e4)/100}%`,Je=e=>e===null?"unjudged":`${Math.round(e*100)}% sure`;function B(e){return/^(file|folder):/.test(e)?e.replace(/\?(loop|speed)=.*/,
"").split(/[\\/]/).findLast(Boolean)??e:e.replace(/^stream:/,"")}function ut({model:e,provider:t,base_url:o}){let n=o||t;return n?`${e||"The model"} at ${n}`:e.
replace(/^embedded$/,"The embedded model")}import{jsxs as Ks}from"react/jsx-runtime";var Vs=15e3;function Gs({sources:e,delivery:t,model:o,budget:n}){if(e.some(({state:r})=>r!=="online"&&r!=="connecting")||
o.trouble)return"cannot see";if(t.blocked)return"alerts waiting";if(n.paused)return"budget spent";if(n.rationed)return"looks rationed";let s=e.reduce((r,{rules:a})=>r+
a,0);return s>0?`watching ${O(s,"rule")}`:"idle"}function $o({call:e,onOpen:t}){let[o,n]=Ws("\u2026"),s=Ye();return Hs(()=>{if(!s)return;let r=()=>Promise.race(
[e("status").then(Gs,()=>"not running"),we(Zt).then(()=>"not answering")]).then(n);r();let a=setInterval(r,Vs);return()=>clearInterval(a)},[e,s]),Ks("button",{type:"\
button",style:{fontSize:11,padding:"0 6px",cursor:"pointer"},onClick:t,children:["Sentinel: ",o]})}import{useEffect as Ri,useRef as Pi,useState as Ai}from"react";import{useCallback as Ss,useMemo as Ci,useState as Ei}from"react";import{useEffect as or,useRef as nr}from"react";import{Component as er,useState as tr}from"react";var qo={General:{time_zone:"Time zone",location:"Location, for sunrise and sunset",default_source:"Default source",max_rules:"Most rules"},Alerts:{default_channels:"\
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
Minutes until a blank tab closes",tabs_close_unsaved:"Close tabs with unsaved text"}};var zo={"--question":"Question for the model","--hold":"Hold","--schedule":"Watch only at certain hours","--until":"Ends","--notify":"Notify","--armed-when":"Ar\
med only when","--look-when":"Look at once on",armed_when:"Armed only when",look_when:"Look at once on",cooldown_seconds:"Cooldown",confirm_k:"Looks to agree",confirm_n:"\
Out of","schedule's time_zone":"Time zone"},Us=[[/^There is no event \d+\..*/,"This event is no longer there. It was deleted, or it expired."],[/^There is no rule .*/,
"This rule is no longer there."],[/\bRule r[0-9a-f]{8}, (".*?"),/g,"The rule that asks $1"],[/\bRule r[0-9a-f]{8} (has|asks)\b/g,"The rule $1"],[/, as event \d+\./,
"."],[/^The stored secret (?:SAVED|SENTINEL)_\w+/,"The stored password or key"],[/ The nearest is that of event \d+\./,""],[/Put the secret in an environment variable and write \S+ in its place/,
"Enter it in its own field"],[/--model or the model setting/,"the model setting"],[/leave out --model none/,"remove the setting model: none"],[/\bpass (?=--)/,"\
give "],[/--base-url/g,"the base_url setting"],[/--(model|provider)\b/g,"the $1 setting"],[/\bSet location\b/,"Set the location setting"]],Qs=new RegExp(`(?:${Object.
keys(zo).join("|")})\\b`,"g"),Fo=new Map([...Object.values(qo).flatMap(Object.entries),["base_url","Server address"],["fallback_base_url","Server address"],["st\
ream_urls","Cameras and pages"],["page_urls","Cameras and pages"]]),Ys=/"[^"]*"|\bthe (\w+) setting\b|(?<![\w/:.-])[a-z]+(?:_[a-z]+)+(?![\w/-]|\.\w)/gi,Js=/\bconfig\.(?:ya?ml|json)\b|\bprivacy_masks\b|\bsubstream_urls\b/;
function Xs(e){return Js.test(e)?e:e.replace(Qs,t=>`\u201C${zo[t]}\u201D`).replace(Ys,(t,o=t)=>Fo.has(o)?`\u201C${Fo.get(o)}\u201D`:t)}var mt=e=>Xs(Us.reduce((t,[
o,n])=>t.replace(o,n),e));import{useId as js}from"react";import{jsx as Ho}from"react/jsx-runtime";var Zs={eye:"M2 12q10-13 20 0-10 13-20 0zM12 9a3 3 0 1 0 .01 0",pause:"M8 5v14M16 5v14",play:"M7 5l12 7-12 7z",edit:"M4\
 20l1-5L16 4l4 4L9 19zM13 7l4 4",bin:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",tick:"M5 13l4 4L19 7",cross:"M6 6l12 12M18 6L6 18",mask:"M4 5h16v14H4zM4 13l8-8M6 19L2\
0 5M14 19l6-6",gate:"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z",copy:"M9 9h11v11H9zM5 15H4V4h11v1",warn:"M12 4l9 16H3zM12 10v4M12 17v.01",theme:"M10 4a8\
.2 8.2 0 1 0 10 10A7.5 7.5 0 0 1 10 4z",thumbUp:"M7 11v9H3v-9zM7 11l4-8q3 0 2.5 3L13 9h6q2.3 0 2 2l-1.5 7q-.5 2-2.5 2H7",thumbDown:"M7 13V4H3v9zM7 13l4 8q3 0 2.\
5-3L13 15h6q2.3 0 2-2l-1.5-7q-.5-2-2.5-2H7",pin:"M7 4h10v16l-5-4-5 4z",download:"M12 4v11M7 11l5 5 5-5M5 20h14",snooze:"M6 10a6 6 0 0 1 12 0v4l2 3H4l2-3zM10 20h\
4M10 9h4l-4 4h4",tune:"M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6"},de=({name:e})=>Ho("svg",{className:"icon",viewBox:"0 0 24 24","aria-hidden":"true",children:Ho(
"path",{d:Zs[e]})});import{jsx as ge,jsxs as jt}from"react/jsx-runtime";var f=({icon:e,label:t,tone:o,children:n,...s})=>jt("button",{type:"button",className:"btn","data-tone":o,"a\
ria-label":t,title:t,...s,children:[e&&ge(de,{name:e}),n]}),ue=({tone:e,children:t})=>ge("span",{className:"badge","data-tone":e,children:t});function Wo({label:e,
children:t}){let o=js();return jt("div",{className:"field",children:[ge("label",{htmlFor:o,children:e}),t(o)]})}var _=({label:e,onText:t,...o})=>ge(Wo,{label:e,
children:n=>ge("input",{id:n,onChange:({target:s})=>t(s.value),...o})}),D=({label:e,value:t,options:o,onPick:n})=>ge(Wo,{label:e,children:s=>ge("select",{id:s,value:t,
onChange:({target:r})=>n(r.value),children:o.map(([r,a])=>ge("option",{value:r,children:a},r))})}),te=e=>jt("label",{className:"tickbox",children:[ge("input",{type:"\
checkbox",checked:e.checked,onChange:({target:t})=>e.onTick(t.checked)}),e.children]});import{jsx as me,jsxs as Xe}from"react/jsx-runtime";function ft({text:e,label:t=`Copy ${e}`}){let[o,n]=tr(!1);return Xe("span",{className:"copyable",children:[me(
"code",{children:e}),me(f,{tone:"quiet",icon:o?"tick":"copy",label:t,onClick:()=>navigator.clipboard?.writeText(e).then(()=>n(!0),()=>{})})]})}var A=({text:e})=>e.
split(/(`[^`]+`)/).map((t,o)=>o%2===1?me(ft,{text:t.slice(1,-1)},o):mt(t)),w=({tone:e="bad",title:t,text:o})=>o?Xe("div",{className:"notice","data-tone":e,role:"\
alert",children:[me(de,{name:e==="good"?"tick":"warn"}),Xe("div",{children:[t&&Xe("strong",{children:[t," "]}),me(A,{text:o})]})]}):null,Be=({title:e,children:t})=>Xe(
"div",{className:"empty",children:[me(de,{name:"eye"}),me("strong",{children:e}),me("p",{children:t})]}),z=({error:e})=>e?me(w,{text:e}):me("div",{className:"sk\
eleton",role:"status","aria-label":"Loading"}),pt=class extends er{state={};static getDerivedStateFromError=t=>({failure:String(t)});render(){let{failure:t}=this.
state;return t?me(w,{title:"This view failed. Reload the page.",text:t}):this.props.children}};import{jsx as eo}from"react/jsx-runtime";var sr=6e3;function Vo({said:e,onDone:t}){let o=nr(null);return or(()=>{if(!e)return;o.current?.togglePopover(!1),o.current?.
togglePopover(!0);let n=setTimeout(t,sr);return()=>clearTimeout(n)},[e,t]),eo("div",{role:"status",children:e&&eo("p",{ref:o,popover:"manual",className:"toast",
"data-tone":e.isFailure?"bad":"good",children:eo(A,{text:e.message})})})}import{useMemo as Ni,useState as xi}from"react";import{createContext as rr,useContext as ar}from"react";function to(e){let t=(s,r)=>{let a=new Intl.DateTimeFormat(r,{...s,timeZone:e,hourCycle:"h23"});return l=>a.
format(new Date(l))},o=t({dateStyle:"short",timeStyle:"medium"},"sv-SE"),n=Date.now();return{typed:o,clock:t({timeStyle:"short"}),exactClock:t({timeStyle:"mediu\
m"}),dayAndClock:t({month:"short",day:"numeric",hour:"2-digit",minute:"2-digit"}),foreignZone:o(n)===new Date(n).toLocaleString("sv-SE")?void 0:e}}var oo=rr(to(
void 0)),I=()=>ar(oo);import{jsx as no,jsxs as Go}from"react/jsx-runtime";function Ze({label:e,used:t,cap:o,isHeld:n}){let s=o===null?0:Math.min(1,o>0?t/o:1);return Go("div",{className:"\
meter","data-tone":n||s>=.9?"warn":"good",children:[Go("p",{children:[no("strong",{children:t.toLocaleString()}),o!==null&&` of ${o.toLocaleString()}`," ",e]}),
no("div",{children:no("i",{style:{width:J(s)}})})]})}import{Fragment as lr,jsx as oe,jsxs as K}from"react/jsx-runtime";var Ko={calls:"Calls made",saved_by_memory:"Saved by memory",saved_by_gate:"Saved by the gate"},
ir=4;function Uo({title:e,hours:t,series:o,cap:n}){let{clock:s}=I(),r=Math.max(...t.map(c=>o.reduce((d,u)=>d+c[u],0))),a=Math.max(r,n??0,1)*1.15,l=n??Math.max(r,
1),i=c=>`${s(c.from_ms)}. ${o.map(d=>`${Ko[d]}: ${c[d]}`).join(". ")}`;return K("section",{className:"card stack padded","aria-label":e,children:[K("div",{className:"\
row wraps",children:[oe("h2",{className:"wide",children:e}),oe("p",{className:"legend",children:o.map(c=>oe("span",{"data-key":c,children:Ko[c]},c))})]}),K("div",
{className:"plot",children:[K("p",{style:{bottom:J(l/a)},children:[typeof n=="number"&&"Budget: ",l.toLocaleString()," an hour"]}),t.map((c,d)=>K("div",{role:"i\
mg","aria-label":i(c),title:i(c),children:[o.map(u=>oe("i",{"data-key":u,style:{height:J(c[u]/a)}},u)),d%ir===0&&oe("span",{children:s(c.from_ms)})]},c.from_ms))]})]})}
function Qo({status:{budget:e,model:t}}){let{data:o,error:n}=S("usage");if(!o)return oe(z,{error:n});let{hours:s,pace_seconds:r}=o,a=i=>s.reduce((c,d)=>c+d[i],0).
toLocaleString(),l=e.tokens_24h.input+e.tokens_24h.output;return K(lr,{children:[K("div",{className:"stats",children:[K("div",{className:"card",children:[oe(Ze,
{label:"calls",used:e.hour_used,cap:e.hour_cap}),K("p",{className:"hint",children:["In the last hour",t.name&&`, to ${t.name}`]})]}),K("div",{className:"card",children:[
oe(Ze,{label:"calls",used:e.day_used,cap:e.day_cap,isHeld:e.paused||e.rationed}),K("p",{className:"hint",children:["In the last 24 hours",l>0&&`, with ${O(l,"to\
ken")}`]})]}),K("div",{className:"card",children:[K("p",{children:[oe("strong",{children:a("saved_by_gate")})," saved by the gate"]}),K("p",{className:"hint",children:[
"Against asking every ",Lo(r)," for as long as each rule watched"]})]}),K("div",{className:"card",children:[K("p",{children:[oe("strong",{children:a("saved_by_m\
emory")})," saved by memory"]}),oe("p",{className:"hint",children:"The scene was one that had been judged before"})]})]}),oe(Uo,{title:"Vision calls by hour",hours:s,
series:["calls"],cap:e.hour_cap}),oe(Uo,{title:"Calls saved by hour",hours:s,series:["saved_by_gate","saved_by_memory"]})]})}import{useEffect as Xo,useState as ro}from"react";import{useEffect as cr,useState as dr}from"react";import{jsx as Jo}from"react/jsx-runtime";var ur=300,mr=100,Me=new Map,Yo=Promise.resolve();async function pr(e,t,o,n){await we(mr);let s=Yo.then(()=>n()?e("pict\
ure",{photo_id:t,max_side:o}):void 0);return Yo=s.catch(()=>{}),(await s)?.data_url}function fe({id:e,side:t,alt:o}){let{call:n,offline:s}=ee(),r=`${e}/${t}`,[a,
l]=dr();cr(()=>{let d=!0;return e!==null&&!s&&!Me.has(r)&&pr(n,e,t,()=>d).then(u=>{if(u){Me.set(r,u);for(let m of Me.keys())Me.size>ur&&Me.delete(m);d&&l({key:r,
url:u})}},()=>d&&l({key:r})),()=>{d=!1}},[n,e,t,r,s]);let i=a?.key===r&&a.url||Me.get(r),c=e===null||a?.key===r;return Jo("span",{className:"photo",children:i?Jo(
"img",{src:i,alt:o}):c&&"No photo"})}import{jsx as gr}from"react/jsx-runtime";var fr=[["correct","Correct","thumbUp","good"],["false_alarm","False alarm","thumbDown","warn"]],hr={correct:"Marked as\
 correct.",false_alarm:"Marked as a false alarm."};function ht({event:{event_id:e,feedback:t}}){let{run:o}=T(),n=s=>o(async r=>{let a=await r("feedback",{event_id:e,
verdict:t===s?"clear":s});return a.feedback?{message:`${hr[s]}${a.example_id?" The rule now has its photo as an example.":""}`}:{message:"The mark is cleared."}});
return fr.map(([s,r,a,l])=>gr(f,{icon:a,tone:l,"aria-pressed":t===s,onClick:({detail:i})=>i<2&&n(s),children:r},s))}import{jsx as _e,jsxs as so}from"react/jsx-runtime";function De({event:e,isFixed:t,selection:o,onTouch:n}){let{openEvent:s}=L(),{dayAndClock:r}=I(),a=[e.kept&&"\
Kept",e.silenced&&"Silenced",e.found_by&&"Found by its photo"].filter(Boolean);return so("article",{className:"card event","aria-label":`Event ${e.event_id}`,onClickCapture:n,
children:[e.kind==="state"?_e("span",{className:"photo state",children:e.reason}):_e(fe,{id:e.photo_id,side:480,alt:""}),a.length>0&&_e("p",{className:"tags",children:a.
join(" \xB7 ")}),so("div",{className:"words",children:[_e("button",{type:"button",className:"opener clipped",title:e.caption,"aria-pressed":o?.isSelected,onClick:o?.
toggle??(()=>s(e.event_id)),children:e.caption}),_e("p",{className:"hint clipped",children:e.rule}),so("p",{className:"hint clipped",children:[_e("time",{dateTime:e.
ts_utc,children:r(e.ts_utc)})," \xB7 ",B(e.source)]}),!e.kind&&!t&&!o&&_e("div",{className:"row",children:_e(ht,{event:e})})]})]})}import{Fragment as jo,jsx as H,jsxs as Le}from"react/jsx-runtime";var yr=["What happened today?","How many people came this week?","Did anyone come last night?"],
vr=[["today","Today's summary"],["yesterday","Yesterday's summary"]],br=({reply:e})=>Le(jo,{children:[Le("section",{className:"card answer","aria-label":"Answer",
children:[Le("div",{children:[H("h2",{children:e.answer}),e.details.map(t=>H("p",{children:H(A,{text:t})},t)),e.caveats.length>0&&H("ul",{"aria-label":"Limits o\
f this answer",children:e.caveats.map(t=>H("li",{children:H(A,{text:t})},t))})]}),e.photo_id!==null&&H(fe,{id:e.photo_id,side:1280,alt:e.kind==="overview"?"Cont\
act sheet":"What was seen"})]}),H("div",{className:"cited",children:e.events.map(t=>H(De,{event:t,isFixed:!0},t.event_id))})]});function Zo(){let{params:e,event:t,
go:o}=L(),{q:n="",summary:s}=e,[r,a]=ro(n),[l,i]=ro(0),[c,d]=ro(),{call:u}=ee(),m=`${l}/${s}/${n}`,p=!!(n||s),{reply:v,error:k}=c?.to===m?c:{reply:void 0,error:void 0},
b=p&&c?.to!==m;Xo(()=>a(n),[n]),Xo(()=>{if(!p||t!==void 0)return;let g=!0;return(n?u("ask",{question:n}):u("summary",{period:s})).then(N=>g&&d({to:m,reply:N}),N=>g&&
d({to:m,error:ke(N)})),()=>{g=!1}},[u,p,n,s,m,t]);function y(g){o({screen:"ask",params:g}),i(l+1)}function h(g){g.preventDefault(),y({q:r.trim()})}return Le(jo,
{children:[Le("form",{className:"card composer",onSubmit:h,children:[H(_,{label:"Ask about the history",placeholder:"When did you last see my mug?",maxLength:500,
value:r,onText:a}),H(f,{type:"submit",tone:"primary",disabled:b||!r.trim(),children:"Answer"})]}),Le("div",{className:"examples",children:[vr.map(([g,N])=>H(f,{
disabled:b,onClick:()=>y({summary:g}),children:N},g)),yr.map(g=>H(f,{tone:"quiet",disabled:b,onClick:()=>y({q:g}),children:g},g))]}),H(w,{text:k}),H("div",{className:"\
answered","aria-live":"polite",children:v&&H(br,{reply:v})}),!p&&H(Be,{title:"Nothing asked yet",children:"Counts come from what the rules recorded, and cost no\
 model call."})]})}import{useState as Or}from"react";var Ie="A score says how much a frame looks like what the rule alerts on. A difference of 3 is large.";function gt({score:e,usual_score:t}){if(e===void 0||t===void 0)
return e?.toFixed(1);let o=Math.abs(Math.round(10*(e-t))/10),n=`${o>=3?"well ":""}${e>t?"above":"below"}`;return`${e.toFixed(1)}, ${o<1?"close to":n} the usual ${t.
toFixed(1)}`}import{useContext as wr,useEffect as _r,useId as Sr,useLayoutEffect as Nr,useRef as xr,useState as Tr}from"react";import{useEffect as kr}from"react";function yt(e=!1){kr(()=>{if(!e)return;let t=o=>o.preventDefault();return addEventListener("beforeunload",t),()=>removeEventListener(
"beforeunload",t)},[e])}import{jsx as $e,jsxs as ao}from"react/jsx-runtime";function X({title:e,size:t,isDirty:o,onClose:n,children:s}){let r=xr(null),a=Sr(),[l,i]=Tr(!1);Nr(()=>{let m=r.
current;return m?.showModal(),()=>m?.close()},[]);let c=wr(Qe);_r(()=>{if(o)return c.catchBack?.(()=>i(!0))},[o,c]),yt(o);let d=()=>o?i(!0):n();function u(m){m.
target!==r.current||m.type==="close"&&r.current.open||m.type==="cancel"&&!(o&&m.cancelable)||(m.preventDefault(),o&&!r.current.open&&r.current.showModal(),d())}
return ao("dialog",{ref:r,"data-size":t,"aria-labelledby":a,onCancel:u,onClose:u,children:[ao("div",{className:"heading",children:[$e("h2",{id:a,children:e}),$e(
f,{tone:"quiet",icon:"cross",label:"Close",onClick:d})]}),s,l&&$e(io,{onKeep:()=>i(!1),onDiscard:n})]})}var io=({onKeep:e,onDiscard:t})=>$e(X,{title:"Discard yo\
ur changes?",size:"small",onClose:e,children:ao("div",{className:"actions",children:[$e(f,{onClick:e,children:"Keep editing"}),$e(f,{tone:"danger",onClick:t,children:"\
Discard"})]})});import{useState as Cr}from"react";import{jsx as lo}from"react/jsx-runtime";function en({eventId:e}){let{data:t,error:o}=S("clip",{event_id:e},!0),[n,s]=Cr(!1);return n?lo("span",{className:"phot\
o",children:"The clip cannot be played here. Download it instead."}):lo("span",{className:"photo",children:t?lo("video",{src:t.data_url,"aria-label":"The clip o\
f the event",autoPlay:!matchMedia("(prefers-reduced-motion: reduce)").matches,controls:!0,muted:!0,playsInline:!0,onError:()=>s(!0)}):o&&"The clip is no longer \
there."})}import{useState as Er}from"react";import{useState as tn}from"react";import{jsx as vt,jsxs as co}from"react/jsx-runtime";var on=100;function bt({ids:e,onDeleted:t,onClose:o}){let n=e.length===1,[s,r]=tn(n),[a,l]=tn(0),{run:i,busy:c,
error:d}=T(!0),u=()=>i(async m=>{let[p,v]=[0,0];for(let k=0;k<e.length;k+=on){l(k);let b=await m("delete_events",{event_ids:e.slice(k,k+on),also_kept:s});p+=b.deleted,
v+=b.kept}return t(),{message:`Deleted ${O(p,"event")}${v>0?`, and left ${O(v,"kept event")}`:""}.`}});return co(X,{title:`Delete ${n?"this event":O(e.length,"e\
vent")}?`,size:"small",onClose:o,children:[co("p",{children:["All ",n?"its":"their"," photos and clips go too, and so do any that a rule has as examples. This c\
annot be undone."]}),!n&&vt(te,{checked:s,onTick:r,children:"Also those that I marked to keep"}),vt(w,{text:d}),co("div",{className:"actions",children:[vt(f,{disabled:c,
onClick:o,children:"Cancel"}),vt(f,{tone:"danger",disabled:c,onClick:u,children:c?`Deleting\u2026 ${Math.floor(100*a/e.length)}%`:`Delete ${n?"event":"events"}`})]})]})}import{jsx as kt,jsxs as nn}from"react/jsx-runtime";function sn({story:{event:e,frames:t,expires_utc:o},shown:n}){let{event_id:s,kept:r}=e,{dayAndClock:a,typed:l}=I(),
{closeEvent:i}=L(),{run:c,busy:d}=T(),[u,m]=Er(!1),p=n==="clip"?null:t[n],v=()=>c(async h=>{let{data_url:g}=await(p===null?h("clip",{event_id:s}):h("picture",{photo_id:p})),
N=`${B(e.source)} ${l(e.ts_utc)} ${n}`.replace(/[^\p{L}\p{N}]+/gu,"-"),E={href:g,download:`${N}.${n==="clip"?"mp4":"jpg"}`};Object.assign(document.createElement(
"a"),E).click()}),k=()=>c(async h=>{await h("keep_event",{event_id:s,keep:!r})}),b=o!==null&&Date.parse(o)<Date.now(),y=o?`Expires ${b?"at any moment":a(o)}.`:"\
It does not expire.";return nn("div",{className:"actions",children:[kt("p",{className:"hint wide",children:r?"Kept until you delete it.":`${y}${e.kind?"":" Its \
pictures can go sooner if space runs out."}`}),kt(f,{icon:"pin",tone:"good","aria-pressed":r===!0,disabled:d,onClick:k,children:"Keep"}),(n==="clip"||p!==null)&&
nn(f,{icon:"download",disabled:d,onClick:v,children:["Download ",n==="clip"?"clip":"photo"]}),kt(f,{icon:"bin",tone:"bad",onClick:()=>m(!0),children:"Delete"}),
u&&kt(bt,{ids:[s],onDeleted:i,onClose:()=>m(!1)})]})}import{Fragment as Lr,jsx as R,jsxs as U}from"react/jsx-runtime";var Rr=[["before","Before"],["during","During"],["after","After"]],Pr={no:"not it",unsure:"too \
unsure to count",unconfirmed:"needs another look",holding:"must last longer",confirmed:"confirmed",silenced:"in the cooldown",latched:"already reported"},Ar={same:"\
A mark makes the photo an example for the rule. Press it again to clear both.",reworded:"The rule has asked another question since, so a mark teaches it nothing\
.",gone:"The rule is deleted."};function Br(e){let{exactClock:t}=I();return U("li",{className:"verdict",children:[e.photo_id!==null&&R(fe,{id:e.photo_id,side:320,
alt:"What the model saw"}),U("div",{className:"wide",children:[R(ue,{tone:e.match?"good":"idle",children:e.match?"Yes":"No"})," ",R("strong",{children:e.kind===
"look"?Pr[e.outcome]:"remembered"}),R("p",{children:e.reason}),U("p",{className:"hint",children:[t(e.at_ms)," \xB7 ",Je(e.confidence),"score"in e&&U("span",{title:Ie,
children:[" \xB7 score ",gt(e)]})]})]})]})}function Mr({story:e,phase:t,setPhase:o}){let{event:n,question:s,rule_is:r,frames:a,has_clip:l,verdicts:i}=e,{dayAndClock:c}=I();
if(n.kind==="state")return U("div",{children:[R("p",{className:"lead",children:n.caption}),R("p",{children:n.reason}),R("p",{className:"hint",children:c(n.ts_utc)})]});
let d=[c(n.ts_utc),B(n.source),Je(n.confidence),n.delivery];return U("div",{className:"split",children:[U("div",{className:"stack",children:[t==="clip"?R(en,{eventId:n.
event_id}):R(fe,{id:a[t],side:1600,alt:`The scene ${t} the event`}),U("div",{className:"phases",children:[l&&U("button",{type:"button","aria-pressed":t==="clip",
onClick:()=>o("clip"),children:[R("span",{className:"photo",children:R(de,{name:"play"})}),"Clip"]}),Rr.map(([u,m])=>U("button",{type:"button","aria-pressed":u===
t,onClick:()=>o(u),children:[R(fe,{id:a[u],side:480,alt:""}),m]},u))]})]}),U("div",{className:"stack",children:[U("div",{children:[R("p",{className:"lead",children:n.
caption}),R("p",{className:"hint",children:R(A,{text:d.filter(Boolean).join(" \xB7 ")})})]}),R("div",{className:"row",children:R(ht,{event:n})}),U("p",{className:"\
hint",children:[Ar[r]," "]}),R("h3",{children:"What led to it"}),s&&U("p",{className:"hint",children:["The rule asked: ",s]}),i.length===0&&R("p",{className:"hi\
nt",children:n.reason||"No verdict is recorded for this event."}),R("ol",{className:"stack",children:i.map(u=>R(Br,{...u},`${u.at_ms}/${u.photo_id}`))})]})]})}function Dr({
story:e}){let[t,o]=Or(e.has_clip?"clip":"during");return U(Lr,{children:[R(Mr,{story:e,phase:t,setPhase:o}),R(sn,{story:e,shown:t})]})}function rn({id:e,onClose:t}){
let{data:o,error:n}=S("story",{event_id:e});return U(X,{title:o?.event.rule??"Event",onClose:t,children:[R(w,{text:n}),o?R(Dr,{story:o}):!n&&R(z,{})]})}import{useEffect as Ir,useRef as $r,useState as qr}from"react";import{Fragment as Hr,jsx as ye,jsxs as ln}from"react/jsx-runtime";var uo=[["","Everything"],["camera","Cameras"],["state","Home Assistant"]],cn=[["","Any time"],
["1h","Last hour"],["today","Today"],["yesterday","Since yesterday"],["7d","Last 7 days"],["dates","Choose days"]],mo=[["","Any"],["none","Not reviewed"],["corr\
ect","Correct"],["false_alarm","False alarm"],["kept","Kept"]],Fr=400,je=(e,t)=>e.find(([o])=>o===t)?.[0]||void 0,dn=({from:e,to:t,when:o})=>e||t?"dates":je(cn,
o);function un(e){let{q:t,rule:o,camera:n,from:s,to:r}=e,[a,l]=[dn(e),je(mo,e.mark)];return{text:t,rule_id:o,source:n,kind:je(uo,e.kind)||void 0,...a==="dates"?
{since:s,until:r&&`${r} 24:00`}:{since:a},...l==="kept"?{kept:!0}:{feedback:l||void 0}}}var an=(e,t,o)=>e.some(([n])=>n===t)?e:[...e,[t,o]];function zr(){let{params:e,
setParams:t}=L(),{q:o=""}=e,[n,s]=qr(),r=$r(void 0);Ir(()=>()=>clearTimeout(r.current),[]);function a(l){s(l),clearTimeout(r.current),r.current=setTimeout(()=>{
t({q:l},o&&l?"replace":"push"),s(void 0)},Fr)}return ye(_,{label:"Search",type:"search",placeholder:'Words, or an "exact phrase"',maxLength:500,value:n??o,onText:a})}
function mn(){let{params:e,setParams:t}=L(),{rule:o="",camera:n="",kind:s,from:r="",to:a=""}=e,{rules:l=[],sources:i=[],has_states:c}=S("history_choices").data??
{},d=dn(e)??"",u=b=>y=>t({[b]:y}),m=[["","All rules"],...l.map(({rule_id:b,text:y,is_gone:h})=>[b,h?`${y} (deleted)`:y])],p=i.map(B),v=[["","All cameras"],...i.
map(b=>{let y=p.indexOf(B(b))!==p.lastIndexOf(B(b));return[b,y?b:B(b)]})],k=(b,y)=>({type:"date",value:y,max:"9999-12-31",onText:h=>t({when:"dates",[b]:h},"repl\
ace")});return ln("div",{className:"card filters",children:[ye(zr,{}),ye(D,{label:"Rule",value:o,options:an(m,o,"A deleted rule"),onPick:u("rule")}),ye(D,{label:"\
Camera",value:n,options:an(v,n,B(n)),onPick:u("camera")}),(c||s)&&ye(D,{label:"Kind",value:je(uo,s)??"",options:uo,onPick:u("kind")}),ye(D,{label:"Marked",value:je(
mo,e.mark)??"",options:mo,onPick:u("mark")}),ye(D,{label:"When",value:d,options:cn,onPick:b=>t({when:b,from:"",to:""})}),d==="dates"&&ln(Hr,{children:[ye(_,{label:"\
First day",...k("from",r)}),ye(_,{label:"Last day",...k("to",a)})]})]})}import{useRef as Qr,useState as po}from"react";import{useEffect as Wr,useState as pn}from"react";function wt(e,t=!1){let[o,n]=pn(!1),[s,r]=pn(),a=S("history",{...e,up_to_id:t||o?s:void 0}),{up_to_id:l,newest_id:i,total:c}=a.data??{},d=c?l:void 0;Wr(()=>r(d),
[d]);let u=({type:m})=>n(m==="pointerenter");return{...a,pointer:{onPointerEnter:u,onPointerLeave:u},showNewer:(i??0)>(l??0)?()=>r(i):void 0}}import{useLayoutEffect as Vr,useState as Gr}from"react";var xe=14,Kr=250,Ur=128,fn=2;function hn(e){let[t,o]=Gr({columns:1,pitch:300,row:0,rows:0});Vr(()=>{let l=e.
current;if(!l)return;let i=()=>{let{clientWidth:d,clientHeight:u,scrollTop:m}=l,p=Math.max(1,Math.floor((d+xe)/(Kr+xe))),v=Math.round(((d+xe)/p-xe)*9/16)+Ur+xe,
k=Math.max(0,Math.floor(m/v)-fn),b={columns:p,pitch:v,row:k,rows:Math.ceil(u/v)+2*fn+1};o(y=>JSON.stringify(y)===JSON.stringify(b)?y:b)},c=new ResizeObserver(i);
return c.observe(l),l.addEventListener("scroll",i,{passive:!0}),()=>{c.disconnect(),l.removeEventListener("scroll",i)}},[e]);let{columns:n,pitch:s,row:r,rows:a}=t;
return{first:r*n,count:a*n,styleFor:l=>({height:Math.ceil(l/n)*s,paddingTop:r*s,gap:xe,gridTemplateColumns:`repeat(${n}, minmax(0, 1fr))`,gridAutoRows:s-xe})}}import{Fragment as fo,jsx as ne,jsxs as et}from"react/jsx-runtime";var gn=40,Yr=200,Jr=2e3;function Xr(e,t){let o=new Set(e);return o.delete(t)||o.add(t),o}function yn({
filter:e}){let t=Qr(null),{first:o,count:n,styleFor:s}=hn(t),[r,a]=po(),[l,i]=po(!1),[c,d]=po([]),u={...e,exempt:e.feedback||e.kept?c:void 0},m=Math.max(0,Math.
floor(o/gn)-1)*gn,{data:p,error:v,pointer:k,showNewer:b}=wt({...u,offset:m,limit:Yr},o>0||r!==void 0),{run:y,busy:h}=T(),g=p?.total??0,N=Array.from({length:Math.
max(0,Math.min(n,g-o))},(M,he)=>o+he),E=()=>y(async M=>{a(new Set(await M("history_ids",{...e,up_to_id:p?.up_to_id})))});function G(){a(void 0),i(!1)}return et(
fo,{children:[ne(w,{text:v}),ne(w,{tone:"warn",text:p?.notice}),et("div",{className:"row toolbar",children:[ne("h2",{className:"wide clipped","aria-live":"polit\
e",children:r?`${r.size.toLocaleString()} selected`:p?O(g,"event"):"Events"}),r?et(fo,{children:[ne(f,{disabled:h,onClick:E,children:"Select all"}),ne(f,{tone:"\
danger",disabled:r.size===0,onClick:()=>i(!0),children:"Delete"}),ne(f,{onClick:G,children:"Done"})]}):et(fo,{children:[b&&ne(f,{tone:"good",onClick:()=>{t.current?.
scrollTo(0,0),b()},children:"Show newer"}),ne(f,{disabled:g===0,onClick:()=>a(new Set),children:"Select"})]})]}),et("section",{className:"scroller",ref:t,"aria-\
label":"Event history",...k,children:[p?.total===0&&ne(Be,{title:"No events",children:Object.values(e).some(Boolean)?"Nothing matches. Try fewer words, or a lon\
ger time.":"When a rule alerts, its photo and the reasons are kept here."}),ne("div",{className:"gallery",style:g>0?s(g):void 0,children:N.map(M=>{let he=p?.events[M-
p.offset];if(!he)return ne("div",{className:"card"},`at ${M}`);let ce=he.event_id;return ne(De,{event:he,selection:r&&{isSelected:r.has(ce),toggle:()=>a(Xr(r,ce))},
onTouch:()=>d([...new Set([...c,ce])].slice(-Jr))},ce)})})]}),r&&l&&ne(bt,{ids:[...r],onDeleted:G,onClose:()=>i(!1)})]})}import{Fragment as Zr,jsx as vn,jsxs as jr}from"react/jsx-runtime";function bn(){let e=un(L().params);return jr(Zr,{children:[vn(mn,{}),vn(yn,{filter:e},JSON.stringify(
e))]})}import{useState as ti}from"react";import{useState as Kn}from"react";import{useState as Aa}from"react";import{useRef as Nn}from"react";var _t=.02,qe=(e,t,o)=>Math.round(Math.min(Math.max(e,t),o)*1e3)/1e3;function kn(e,t){let o=(l,i)=>{let c=qe(Math.min(l,i),0,1);return[c,qe(Math.max(l,i)-c,0,1-
c)]},[[n,s],[r,a]]=[o(e[0],t[0]),o(e[1],t[1])];return[n,r,s,a]}var ho=([e,t,o,n],[s,r])=>[qe(e+s,0,1-o),qe(t+r,0,1-n),o,n],go=([e,t,o,n],[s,r])=>[e,t,qe(o+s,_t,
1-e),qe(n+r,_t,1-t)],St=([e,t,o,n])=>({left:J(e),top:J(t),width:J(o),height:J(n)});import{useState as ea}from"react";import{jsx as ta,jsxs as oa}from"react/jsx-runtime";function Nt({url:e,alt:t,children:o}){let[n,s]=ea();return oa("div",{className:"\
picture",style:{"--shape":n},children:[ta("img",{src:e,alt:t,onLoad:({currentTarget:r})=>s(r.naturalWidth/r.naturalHeight)}),o]})}import{useEffect as wn,useState as _n}from"react";var na=1280,sa=1e3;function ra(e){let[t,o]=_n(!1);return wn(()=>{let n=new IntersectionObserver(s=>o(s.at(-1)?.isIntersecting??!1));return e.current&&n.observe(
e.current),()=>n.disconnect()},[e]),Ye()&&t}function xt(e,t,o,n=!1){let{call:s}=ee(),[r,a]=_n(),l=ra(e);return wn(()=>{let i=l;return(async()=>{let c,d;for(;i&&
t!==void 0;){let u=Math.round((e.current?.clientWidth??0)*devicePixelRatio),m=Math.min(Math.max(u,320),na),p=await s("live",{source:t,max_side:m,after:c,overlay:n}).
catch(()=>{});c=p?.frame_id,d=p?.data_url??d,p&&i&&a({source:t,url:d,gate:p.gate}),await we(p?o:sa)}})(),()=>{i=!1}},[s,e,t,o,n,l]),r?.source===t?r:void 0}import{jsx as se,jsxs as Ct}from"react/jsx-runtime";var Tt=.02,aa={ArrowLeft:[-Tt,0],ArrowRight:[Tt,0],ArrowUp:[0,-Tt],ArrowDown:[0,Tt]},xn=({kind:e,boxes:t},o)=>e===
"mask"?[...t,o]:[o];function Sn({currentTarget:e,clientX:t,clientY:o}){let{left:n,top:s,width:r,height:a}=e.getBoundingClientRect();return[(t-n)/r,(o-s)/a]}function ia(e){
let{kind:t,boxes:o,onBoxes:n}=e,s=Nn(void 0);function r(l){let i=Sn(l),{box:c,corner:d}=l.target.dataset,u=o[Number(c)];l.currentTarget.setPointerCapture(l.pointerId),
s.current=m=>{let p=kn(i,m),v=d?go:ho;u?n(o.with(Number(c),v(u,[m[0]-i[0],m[1]-i[1]]))):Math.min(p[2],p[3])>=_t&&n(xn(e,p))}}function a(l,i,c){let d=aa[l.key];if(d)
n(o.with(c,(l.shiftKey?go:ho)(i,d)));else if(l.key==="Delete"||l.key==="Backspace")n(o.toSpliced(c,1));else return;l.preventDefault()}return se("div",{className:"\
canvas",onPointerDown:r,onPointerMove:l=>s.current?.(Sn(l)),onLostPointerCapture:()=>{s.current=void 0},children:o.map((l,i)=>se("button",{type:"button",className:t,
style:St(l),"data-box":i,"aria-label":`${t} ${i+1}: arrows move it, Shift and arrows size it, Delete removes it`,onKeyDown:c=>a(c,l,i),children:se("span",{"data\
-box":i,"data-corner":"true"})},i))})}function la(e){let{kind:t,boxes:o,onBoxes:n,hasPicture:s,children:r}=e;return Ct("div",{className:"row wraps",children:[se(
"p",{className:"hint wide",children:t==="mask"?"Drag over what must never be seen.":"Drag on the picture to watch only a part of it."}),r,Ct(f,{tone:"quiet",disabled:!s,
onClick:()=>n(xn(e,[.3,.3,.4,.4])),children:["Add a ",t]}),se(f,{tone:"quiet",disabled:o.length===0,onClick:()=>n([]),children:"Clear"})]})}function Et({stills:e,
open:t,...o}){let{still:n}=e,s=Nn(null),r=t!==void 0&&t.state!=="closed",a=xt(s,r&&!n?t.key:void 0,300),{run:l,busy:i,error:c}=T(!0),d=n?.data_url??a?.url,u=()=>l(
async m=>{await e.take(m)});return Ct("div",{className:"stack",ref:s,children:[se("div",{className:"screen",children:d?se(Nt,{url:d,alt:"What the source shows",
children:se(ia,{...o})}):Ct("div",{className:"blank",children:[se("p",{children:r?"Waiting for a picture\u2026":"This source is not open. Taking a picture opens\
 it for a moment."}),se(f,{disabled:i,onClick:u,children:i?"Opening\u2026":"Take a picture"})]})}),se(w,{text:c}),se(la,{...o,hasPicture:d!==void 0,children:n&&
se(f,{tone:"quiet",disabled:i,onClick:r?e.release:u,children:r?"Back to live":"Take another"})})]})}import{useState as ca}from"react";function Ot(e){let[t,o]=ca(),n=t?.source===e?t:void 0;async function s(r){let a=await r("still",{source:e,max_side:1280});return o(
{...a,source:e}),a.still_id}return{still:n,take:s,hold:async r=>n?.still_id??s(r),release:()=>o(void 0)}}import{Fragment as da,jsx as Tn,jsxs as ua}from"react/jsx-runtime";function Cn({notify:e,onNotify:t}){let o=S("status").data?.channels??[],n=e[0]==="default"||e[0]===
"all"?e[0]:"chosen",s=n==="chosen"?e.filter(i=>i!=="none"):[],r=[...new Set([...o.map(({name:i})=>i),...s])],a=o.flatMap(i=>i.default?[i.name]:[]),l=i=>t(i.length>
0?i:["none"]);return r.length===0?null:ua(da,{children:[Tn(D,{label:"Notify",value:n,options:[["default","The default channels"],["all","Every channel"],["chose\
n","Only those ticked"]],onPick:i=>i==="chosen"?l(a):t([i])}),n==="chosen"&&r.map(i=>Tn(te,{checked:s.includes(i),onTick:c=>l(c?[...s,i]:s.filter(d=>d!==i)),children:i},
i))]})}import{Fragment as ma,jsx as Te,jsxs as En}from"react/jsx-runtime";var Rt=({read_back:e,source:t,conditions:o})=>[t,...o.map(n=>n.source)].reduce((n,s)=>n.replaceAll(
` ${s}`,()=>` ${B(s)}`),e),yo=({rule:e})=>e.warnings.map(t=>Te(w,{tone:"warn",text:t},t)),On=({rule:e,refusal:t,isProvisional:o})=>En("section",{className:"stac\
k read-back","aria-label":"What the rule will do",children:[Te("h3",{children:"What the rule will do"}),t&&Te("p",{className:"problem",children:Te(A,{text:t})}),
e&&!t&&En(ma,{children:[Te("p",{children:Rt(e)}),o&&Te("p",{className:"hint",children:"The model reads the sentence too when you try or save, and may differ."}),
Te(yo,{rule:e})]})]}),Pt=e=>e.warnings.length>0?"The rule is saved, with a warning. Read it on the rule's card.":`Saved. ${Rt(e)}`;import{Fragment as An,jsx as ve,jsxs as At}from"react/jsx-runtime";var pa=["Mon","Tue","Wed","Thu","Fri","Sat","Sun"],Rn={start:"08:00",end:"20:00",days:[0,1,2,
3,4,5,6]},Pn=[["","A time"],["sunrise","Sunrise"],["sunset","Sunset"]];function Bn({schedule:e,onSchedule:t}){let o=s=>t({...Rn,...e,...s});function n(s,r){let a=r.
includes(s)?r.filter(l=>l!==s):[...r,s];a.length>0&&o({days:a})}return At(An,{children:[ve(te,{checked:e!==null,onTick:s=>t(s?Rn:null),children:"Watch only at c\
ertain hours"}),e&&At(An,{children:[At("div",{className:"fields",children:[ve(D,{label:"Starts at",value:e.sun_start??"",options:Pn,onPick:s=>o({sun_start:s||void 0})}),
ve(D,{label:"Ends at",value:e.sun_end??"",options:Pn,onPick:s=>o({sun_end:s||void 0})})]}),At("div",{className:"fields",children:[ve(_,{label:"From",type:"time",
required:!0,disabled:!!e.sun_start,value:e.start,onText:s=>o({start:s})}),ve(_,{label:"Until",type:"time",required:!0,disabled:!!e.sun_end,value:e.end.replace("\
24:00","00:00"),onText:s=>o({end:s})}),ve(_,{label:"Time zone",placeholder:"Local, or a city",value:e.time_zone??"",onText:s=>o({time_zone:s})})]}),ve("div",{className:"\
segments",children:pa.map((s,r)=>ve(f,{tone:"quiet","aria-pressed":e.days.includes(r),onClick:()=>n(r,e.days),children:s},s))}),e.also&&ve(f,{tone:"quiet",onClick:()=>o(
{also:void 0}),children:"Remove its further hours"})]})]})}import{useId as fa}from"react";import{Fragment as ha,jsx as vo,jsxs as ga}from"react/jsx-runtime";function Fe({value:e,sources:t,onText:o}){let n=fa(),s=S("sources",{probe_cameras:!1},!0).data,
r=new Set([...t.map(({key:a})=>a),...s?.sources.map(({spec:a})=>a)??[]]);return ga(ha,{children:[vo(_,{label:"Source",list:n,value:e,onText:o,placeholder:s?.default_source}),
vo("datalist",{id:n,children:[...r].map(a=>!a.includes("://")&&vo("option",{value:a},a))})]})}import{useState as ya}from"react";import{Fragment as va,jsx as tt,jsxs as Mn}from"react/jsx-runtime";function Dn({rule:{rule_id:e,question:t},stills:o}){let{run:n,busy:s,error:r}=T(!0),[a,l]=ya(),
i=a?.still_id===o.still?.still_id?a?.message:void 0,c=u=>n(async m=>{let p=await o.hold(m),{message:v}=await m("teach_still",{rule_id:e,still_id:p,answer:u});l(
{still_id:p,message:v})}),d=s||i!==void 0;return Mn(va,{children:[Mn("div",{className:"row wraps",children:[tt("p",{className:"hint wide","aria-live":"polite",children:i?
tt(A,{text:i}):`Give the right answer for this picture: ${t}`}),tt(f,{disabled:d,onClick:()=>c("yes"),children:"Teach yes"}),tt(f,{disabled:d,onClick:()=>c("no"),
children:"Teach no"})]}),tt(w,{text:r})]})}import{useState as ka}from"react";var ot={watching_for:"",isRenaming:!1,recipe:"",source:"",question:"",mode:"trigger",action_prompt:"",hold_seconds:"",cooldown_seconds:"",confidence_threshold:"",
confirm_k:"",confirm_n:"",armed_when:"",look_when:"",deadline:"none",stillness:!1,conditions:[],count:"",count_within_seconds:"",remind_seconds:"",max_alerts:"",
from:"",until:"",notify:["default"],motion:!1,roi:null,schedule:null},ba=["count","count_within_seconds","remind_seconds","max_alerts"],bo=["hold_seconds","cool\
down_seconds","confidence_threshold","confirm_k","confirm_n"],In=[...ba,...bo],$n=e=>bo.some(t=>e[t]==="");function qn(e,t){let{watching_for:o,source:n,question:s,
mode:r,motion:a,roi:l,schedule:i,stillness:c,conditions:d,notify:u}=e,m=p=>p?t.typed(p).slice(0,16):"";return{...ot,watching_for:o,source:n,question:s,mode:r,motion:a,
roi:l,schedule:i,stillness:c,conditions:d,notify:u,deadline:e.deadline??"none",from:m(e.from),until:m(e.until),...Object.fromEntries(In.map(p=>[p,String(e[p]??"")])),
action_prompt:e.action_prompt??"",armed_when:e.armed_when??"",look_when:e.look_when??""}}var Ln=({start:e,end:t,days:o,sun_start:n,sun_end:s,time_zone:r})=>({start:n??
e,end:s??t,days:o,...r?{time_zone:r}:{}});function nt(e,t,o){let{watching_for:n,isRenaming:s,recipe:r,question:a,source:l,schedule:i,...c}=e,d=In.map(b=>{let y=bo.
find(g=>g===b),h=e[b];return[b,h===""&&y?o?.[y]:h===void 0?h:Number(h)]}),u={...c,...Object.fromEntries(d),schedule:i&&{...Ln(i),also:i.also?.map(Ln)}},m=a?.trim()||
void 0;if(!t)return{changes:u,new_rule:{what:n,recipe:r||void 0,question:m,source:l||void 0}};let p=n??t.watching_for,v=p!==t.watching_for,k=v&&!s||a!==void 0&&
!m;return{rule_id:t.rule_id,changes:{...u,question:m,source:l,what:k?p:void 0,name:v?p:void 0}}}import{Fragment as Ta,jsx as Q,jsxs as Se}from"react/jsx-runtime";var wa=4,_a=["deadline","stillness","count","remind_seconds","max_alerts","from","until"],Sa=[
["none","None"],["missed","Alert if its hours end without it"],["still","Alert if it is so when its hours begin"]],Na=[["and","Only while"],["unless","Unless"],
["after","Only after"]];function xa({draft:{conditions:e,source:t},sources:o,onChange:n}){let s=(a,l)=>n({conditions:e.map((i,c)=>c===a?{...i,...l}:i)}),r=()=>n(
{conditions:[...e,{relation:"and",question:"",source:t,within_seconds:0}]});return Se(Ta,{children:[e.map((a,l)=>Se("fieldset",{className:"card stack","aria-lab\
el":`Condition ${l+1}`,children:[Se("div",{className:"fields",children:[Q(D,{label:"Condition",value:a.relation,options:Na,onPick:i=>s(l,{relation:i})}),Q(_,{label:"\
Within, in seconds",type:"number",min:0,max:604800,value:String(a.within_seconds),onText:i=>s(l,{within_seconds:Number(i)})})]}),Q(_,{label:"Its question",required:!0,
maxLength:500,value:a.question,onText:i=>s(l,{question:i})}),Q(Fe,{sources:o,value:a.source,onText:i=>s(l,{source:i})}),Q(f,{tone:"quiet",icon:"bin",onClick:()=>n(
{conditions:e.filter(i=>i!==a)}),children:"Remove this condition"})]},l)),e.length<wa&&Q(f,{onClick:r,children:"Add a condition"})]})}function Fn(e){let{draft:t,
onChange:o}=e,[n,s]=ka(!1);!n&&(t.conditions.length>0||_a.some(a=>t[a]!==ot[a]))&&s(!0);let r=a=>({value:t[a],onText:l=>o({[a]:l})});return Se("details",{open:n,
children:[Q("summary",{children:"Deadlines, counts and conditions"}),Se("div",{className:"stack",children:[Q(D,{label:"Deadline",value:t.deadline,options:Sa,onPick:a=>o(
{deadline:a})}),Q(te,{checked:t.stillness,onTick:a=>o({stillness:a}),children:"Alert when nothing has moved for the hold time"}),Se("div",{className:"fields",children:[
Q(_,{label:"Alert at time number",type:"number",min:2,max:1e3,placeholder:"Each",...r("count")}),Q(_,{label:"Counted in seconds",type:"number",min:1,max:604800,
placeholder:"A day",...r("count_within_seconds")})]}),Se("div",{className:"fields",children:[Q(_,{label:"Remind, in seconds",type:"number",min:10,max:604800,placeholder:"\
Never",...r("remind_seconds")}),Q(_,{label:"Stop after alerts",type:"number",min:1,max:1e3,placeholder:"Never",...r("max_alerts")})]}),Se("div",{className:"fiel\
ds",children:[Q(_,{label:"Begins",placeholder:"Now. For example: tomorrow 9am",...r("from")}),Q(_,{label:"Ends",placeholder:"Never. For example: 2h",...r("until")})]}),
Q(xa,{...e})]})]})}import{useState as Ca}from"react";import{Fragment as zn,jsx as st,jsxs as Bt}from"react/jsx-runtime";function Hn({request:e,version:t,stills:o,disabled:n}){let{run:s,busy:r,error:a}=T(!0),[l,i]=Ca(),
c=l?.about===o.still?.still_id+t?l:void 0,d=()=>s(async u=>{i(void 0);let m=await o.hold(u);i({...await u("trial",{...await e(u),still_id:m}),about:m+t})});return Bt(
zn,{children:[Bt("div",{className:"row wraps",children:[st("p",{className:"wide","aria-live":"polite",children:c?Bt(zn,{children:[c.question," ",st(ue,{tone:c.counts?
"good":"idle",children:c.cannot_tell?"Cannot tell":`${c.match?"Yes":"No"}, ${Je(c.confidence)}`})," ",c.reason," ",Bt("strong",{children:["That would ",c.counts?
"":"not ","count toward an alert."]})]}):st("span",{className:"hint",children:"Judges this picture. It costs one vision call, and raises no alert."})}),st(f,{disabled:r||
n,onClick:d,children:r?"Asking\u2026":"Try the question"})]}),st(w,{text:a})]})}import{useState as Pa}from"react";import{useEffect as Ea,useState as Oa}from"react";var Ra=400;function Wn(e){let[t,o]=Oa(e);return Ea(()=>{let n=setTimeout(()=>o(e),Ra);return()=>clearTimeout(n)},
[e]),t}var Vn=({watching_for:e,recipe:t,question:o,isRenaming:n})=>({watching_for:e,recipe:t,question:o,isRenaming:n});function Gn(e,t){let[o,n]=Pa(e),s=I(),r=JSON.parse(
Wn(JSON.stringify(o))),a=S("preview",nt(Vn(r),t)).data?.automatic,{data:l,error:i}=S("preview",nt(r,t,a)),c=l?.rule??t,d=c?qn(c,s):ot,u=Object.assign({...d,watching_for:t?.
watching_for??""},o);return{typed:o,draft:u,automatic:a,outcome:c,isProvisional:l?.is_provisional,refusal:i,set:m=>n(p=>({...p,...m})),async request(m){let p=$n(
o)?(await m("preview",nt(Vn(o),t))).automatic:void 0;return nt(o,t,p)}}}import{jsx as P,jsxs as pe}from"react/jsx-runtime";var Ba=[["trigger","The answer becomes yes"],["condition","The answer stays yes"],["absence","The answer stay\
s no"]];function Mt({start:e={},rule:t,sources:o,onSaved:n,onClose:s}){let{typed:r,draft:a,automatic:l,outcome:i,refusal:c,isProvisional:d,set:u,request:m}=Gn(e,
t),[p,v]=Aa(!1),{run:k,busy:b,error:y}=T(!0),h=x=>({value:a[x],onText:j=>u({[x]:j})}),g=(x,j,dt)=>({...h(x),type:"number",step:"any",min:j,max:dt,placeholder:l?
`Automatic: ${l[x]}`:"Automatic"}),N=a.source||i?.source||"",E=Ot(N),G=o.find(({key:x,spellings:j})=>x===N||j.includes(N)),M=t?t.examples.yes+t.examples.no:0,he=t!==
void 0&&a.watching_for!==t.watching_for,ce=t!==void 0&&i?.question!==t.question,ct=!a.watching_for&&!a.recipe&&!r.question,C=JSON.stringify(r)!==JSON.stringify(
e);function q(x){x.preventDefault(),k(async j=>{let{rule_id:dt,changes:Kt={},new_rule:Cs}=await m(j),Ut=dt?Object.values(Kt).some(Es=>Es!==void 0)?await j("upda\
te",{rule_id:dt,action:"edit",changes:Kt}):{rule:t}:await j("watch_draft",{changes:Kt,new_rule:Cs});return t&&M>0&&!p&&Ut.rule?.question!==t.question&&await j("\
forget",{rule_id:t.rule_id}),n?.(),s(),Ut.rule&&{message:Pt(Ut.rule)}})}let be=({rule_id:x})=>k(async j=>(await j("forget",{rule_id:x}),{message:"The rule has n\
o examples now."}));return P(X,{title:t?"Edit rule":"New rule",isDirty:C,onClose:s,children:pe("form",{className:"stack",onSubmit:q,children:[pe("div",{className:"\
split",children:[pe("div",{className:"stack",children:[P(Et,{kind:"region",stills:E,open:G,boxes:a.roi?[a.roi]:[],onBoxes:([x])=>u({roi:x??null})}),!a.stillness&&
P(Hn,{request:m,version:JSON.stringify(r),stills:E,disabled:ct}),t&&!ce&&N===t.source&&P(Dn,{rule:t,stills:E}),!ct&&P(On,{rule:i,refusal:c,isProvisional:d})]}),
pe("div",{className:"stack",children:[P(_,{label:a.recipe?"Name":"What to watch for",required:t!==void 0,maxLength:2e3,...h("watching_for")}),he&&P(te,{checked:a.
isRenaming,onTick:x=>u({isRenaming:x}),children:"Only rename the rule, and keep its question"}),P(_,{label:"Question for the model",placeholder:i?.question??"Ma\
de from the sentence",maxLength:500,...h("question")}),ce&&M>0&&pe(te,{checked:!p,onTick:x=>v(!x),children:["Forget the ",O(M,"example")," of the old question"]}),
P(Fe,{sources:o,...h("source")}),P(D,{label:"Alert when",value:a.mode,options:Ba,onPick:x=>u({mode:x,...x==="trigger"&&{hold_seconds:"0"}})}),pe("div",{className:"\
fields",children:[P(_,{label:"Hold, in seconds",...g("hold_seconds",0,604800)}),P(_,{label:"Cooldown, in seconds",...g("cooldown_seconds",0,604800)})]}),t&&pe("\
div",{className:"fields",children:[P(_,{label:"Least confidence",...g("confidence_threshold",0,1)}),P(_,{label:"Looks to agree",...g("confirm_k",1,20),step:1}),
P(_,{label:"Out of",...g("confirm_n",1,20),step:1})]}),P(_,{label:"What an agent should do then",placeholder:"Nothing: just alert",...h("action_prompt")}),P(te,
{checked:a.motion,onTick:x=>u({motion:x}),children:"The question is about movement"}),P(Cn,{notify:a.notify,onNotify:x=>u({notify:x})}),P(Bn,{schedule:a.schedule,
onSchedule:x=>u({schedule:x})}),P(Fn,{draft:a,sources:o,onChange:u}),pe("details",{open:!!(t?.armed_when||t?.look_when),children:[P("summary",{children:"Home As\
sistant"}),pe("div",{className:"stack",children:[P(_,{label:"Armed only when",placeholder:"Always. For example: nobody is home",maxLength:500,...h("armed_when")}),
P(_,{label:"Look at once on",placeholder:"For example: binary_sensor.doorbell=on",maxLength:500,...h("look_when")})]})]})]})]}),pe("div",{className:"actions pin\
ned",children:[P(w,{text:y}),t&&M>0&&pe(f,{tone:"quiet",onClick:()=>be(t),children:["Forget ",O(M,"example")]}),P(f,{onClick:s,children:"Cancel"}),P(f,{type:"su\
bmit",tone:"primary",disabled:b,children:t?"Save":"Start watching"})]})]})})}import{Fragment as Ma,jsx as Ce,jsxs as Un}from"react/jsx-runtime";function Qn({sources:e}){let[t,o]=Kn({watching_for:"",source:"",recipe:""}),[n,s]=Kn(!1),r=S(
"recipes",{},!0).data??[],a=r.find(({name:m})=>m===t.recipe),{run:l,busy:i,error:c}=T(!0),d=()=>o({...t,watching_for:"",recipe:""});function u(m){m.preventDefault(),
l(async p=>{let{rule:v}=await p("watch",{what:t.watching_for,source:t.source||void 0,recipe:a?.name});return d(),{message:Pt(v)}})}return Un(Ma,{children:[Un("f\
orm",{className:"card composer",onSubmit:u,children:[Ce(_,{label:a?"Name":"What to watch for",placeholder:a?.text??"Tell me if someone takes my mug",required:!a,
maxLength:2e3,value:t.watching_for,onText:m=>o({...t,watching_for:m})}),Ce(Fe,{value:t.source,sources:e,onText:m=>o({...t,source:m})}),Ce(D,{label:"Recipe",value:t.
recipe,options:[["","None"],...r.map(({name:m,text:p})=>[m,p])],onPick:m=>o({...t,recipe:m})}),Ce(f,{icon:"tune",onClick:()=>s(!0),children:"Draw and try"}),Ce(
f,{type:"submit",tone:"primary",icon:"eye",disabled:i,children:"Watch"})]}),Ce(w,{text:c}),n&&Ce(Mt,{start:t,sources:e,onSaved:d,onClose:()=>s(!1)})]})}import{useState as jn}from"react";import{useState as Da}from"react";import{jsx as ko,jsxs as Dt}from"react/jsx-runtime";function Yn({rule:e,onClose:t}){let[o,n]=Da(!1),{run:s,busy:r,error:a}=T(!0),l=()=>s(async i=>(await i("upda\
te",{rule_id:e.rule_id,action:"delete",purge_events:o}),{message:`The rule is deleted${o?", with its events":". Its events are still under Events"}.`}));return Dt(
X,{title:"Delete this rule?",size:"small",onClose:t,children:[Dt("p",{children:["\u201C",e.watching_for,"\u201D will no longer be watched for. This cannot be undone."]}),
Dt(te,{checked:o,onTick:n,children:["Also delete its ",O(e.events_total,"event")," and all its photos, kept ones too"]}),ko(w,{text:a}),Dt("div",{className:"act\
ions",children:[ko(f,{onClick:t,children:"Keep it"}),ko(f,{tone:"danger",disabled:r,onClick:l,children:"Delete rule"})]})]})}import{useState as La}from"react";import{jsx as Ee,jsxs as wo}from"react/jsx-runtime";var Ia=["15 min","1 hour","4 hours","1 day"];function Lt({rule:e,isSnoozed:t,onClose:o}){let[n,s]=La(""),{run:r,
busy:a,error:l}=T(!0),{dayAndClock:i}=I(),c=u=>r(async m=>{let{snoozed_until:p}=await m("snooze",{rule_id:e?.rule_id??"all",until:u});return o(),{message:p?`Sno\
ozed until ${i(p)}.`:"The snooze has ended."}});function d(u){u.preventDefault(),c(n)}return Ee(X,{title:e?"Snooze this rule":"Snooze all rules",size:"small",onClose:o,
children:wo("form",{className:"stack",onSubmit:d,children:[wo("p",{children:[e?`\u201C${e.watching_for}\u201D`:"Each rule"," goes on watching, and its events ar\
e stored with no alert."]}),Ee("div",{className:"lengths",children:Ia.map(u=>Ee(f,{disabled:a,onClick:()=>c(u),children:u},u))}),Ee(_,{label:"Or until",placeholder:"\
17:00, or tomorrow 9am",value:n,onText:s,required:!0}),Ee(w,{text:l}),wo("div",{className:"actions",children:[t&&Ee(f,{disabled:a,onClick:()=>c("off"),children:"\
End the snooze"}),Ee(f,{type:"submit",tone:"primary",disabled:a,children:"Snooze"})]})]})})}import{useState as $a}from"react";import{jsx as ae,jsxs as _o}from"react/jsx-runtime";var qa={watching:"watching",latched:"watching",cooldown:"resting",paused:"resting",schedule:"resting",disarmed:"\
resting"},Fa=5,za=96,Ha=[0,.25,.5,.75],Jn=()=>_o("p",{className:"legend",children:[ae("span",{"data-key":"watching",children:"Watching"}),ae("span",{"data-key":"\
look",children:"Look"}),ae("span",{"data-key":"alert",children:"Alert"}),ae("span",{"data-key":"resting",children:"Paused or cooling"}),ae("span",{"data-key":"b\
lind",children:"Blind"})]});function Xn({strips:e,ruleId:t,onMoment:o}){let{from_ms:n,until_ms:s}=e,{spans:r=[],marks:a=[]}=e.rules.find(({rule_id:h})=>h===t)??
{},[l,i]=$a(),{clock:c,exactClock:d}=I(),u=s-n,m=h=>Math.min(Math.max((h-n)/u,0),1);function p(h,g){let N=a.filter(({at_ms:G})=>Math.abs(G-h)<=g).sort((G,M)=>Math.
abs(G.at_ms-h)-Math.abs(M.at_ms-h)),E=N.find(({kind:G})=>G==="alert")??N[0];return E?{ms:E.at_ms,exact:!0}:{ms:n+m(h)*u,exact:u<36e5}}function v({currentTarget:h,
clientX:g}){let{left:N,width:E}=h.getBoundingClientRect();return p(n+(g-N)/E*u,Fa/E*u)}function k(h){let[g,N]=[l?.ms??s,u/za],E={ArrowLeft:g-N,ArrowRight:g+N,Home:n,
End:s}[h.key];if(E!==void 0)i(p(E,N/2));else if(h.key==="Enter"||h.key===" ")o(l??p(g,N/2));else return;h.preventDefault()}let b=l&&r.findLast(h=>h.from_ms<=l.ms&&
l.ms<=h.until_ms),y=l?`${d(l.ms)}: ${b?mt(b.text).replaceAll("`",""):"No engine was running this rule."}`:"Now";return _o("div",{children:[_o("div",{className:"\
strip",role:"slider",tabIndex:0,"aria-label":"History. Arrows choose a moment, and Enter explains it","aria-valuenow":Math.round(m(l?.ms??s)*100),"aria-valuetex\
t":y,onMouseMove:h=>i(v(h)),onMouseLeave:()=>i(void 0),onBlur:()=>i(void 0),onClick:h=>o(v(h)),onKeyDown:k,children:[r.map(h=>ae("i",{"data-key":qa[h.state]??"b\
lind",style:{left:J(m(h.from_ms)),right:J(1-m(h.until_ms))}},`${h.state}${h.from_ms}-${h.until_ms}`)),a.map(({kind:h,at_ms:g})=>ae("b",{"data-key":h==="alert"?h:
"look",style:{left:J(m(g))}},h+g)),l&&ae("b",{"data-key":"cursor",style:{left:J(m(l.ms))}})]}),ae("p",{className:"axis",children:l?ae("span",{className:"clipped",
children:y}):[...Ha.map(h=>ae("span",{children:c(n+h*u)},h)),ae("span",{children:"now"},"now")]})]})}import{Fragment as Wa,jsx as ie,jsxs as ze}from"react/jsx-runtime";function Zn({ruleId:e,moment:{ms:t,exact:o},onClose:n}){let{openEvent:s}=L(),{clock:r,exactClock:a}=I(),
l=`${new Date(t).toISOString().slice(0,o?19:16)}Z`,{data:i,error:c}=S("why",{rule_id:e,at:l},!0);if(!i)return ie(z,{error:c});let{event:d,photo_id:u,summary:m,log:p}=i;
return ze(Wa,{children:[ze("div",{className:"verdict",role:"status",children:[u!==null&&ie(fe,{id:u,side:320,alt:"What was seen then"}),ze("p",{className:"wide",
children:[ze("strong",{children:[d?"Alert":"Why no alert"," at ",(o?a:r)(t)]}),ie("br",{}),d?.caption??ie(A,{text:m})]}),d&&ie(f,{onClick:()=>s(d.event_id),children:"\
Open"}),ie(f,{tone:"quiet",icon:"cross",label:"Close the explanation",onClick:n})]}),p.length>0&&ze("details",{className:"decisions",children:[ie("summary",{children:"\
Decisions around then"}),ie("ol",{children:p.map(({kind:v,from_utc:k,text:b})=>ze("li",{children:[ie("time",{dateTime:k,children:a(k)}),ie("span",{children:ie(A,
{text:b})})]},v+k+b))}),p.some(v=>"score"in v)&&ie("p",{className:"hint",children:Ie})]})]})}import{jsx as Y,jsxs as He}from"react/jsx-runtime";var Va={idle:"watching",candidate:"checking",firing:"alerted"},Ga={model:["bad","model failing"],storage:["ba\
d","cannot store"],budget:["warn","out of budget"],rationing:["warn","looks rationed"]};function Ka(e,{held_up:t,last_error:o,last_event:n}){if(t)return Ga[t.by];
let s=e==="firing"&&n?.silenced?"found":Va[e]??e;return/^(source|not running)/.test(e)?["bad",s]:/^(paused|outside|disarmed|starting|unknown)/.test(e)?["idle",s]:
[o?"warn":e==="idle"?"good":"info",s]}function Ua({held_up:e,last_error:t},{dayAndClock:o}){return e?.until_utc?`${e.by==="rationing"?"Routine looks":"Looks"} r\
esume ${o(e.until_utc)}. ${e.reason}`:e?.reason??t}var Qa=e=>[B(e.source),e.look_when&&`looks on ${e.look_when}`,e.notify[0]!=="default"&&`notifies ${e.notify.join(
", ")}`,`${O(e.vision_checks.this_hour,"call")} this hour`,e.last_event?`last event ${Io(e.last_event.ts_utc)}`:"no event yet"];function es({rule:e,sources:t,strips:o}){
let{rule_id:n,enabled:s,watching_for:r,snoozed:a}=e,[l,i]=jn(),[c,d]=jn(),{run:u}=T(),[m="",...p]=e.status.split(": "),v=I(),k=p.join(": ")||Ua(e,v),[b,y]=ee().
offline?["idle","unknown"]:Ka(m,e),h=gt(e),g=()=>i(void 0),N=()=>u(async E=>{await E("update",{rule_id:n,action:s?"pause":"resume"})});return He("article",{className:"\
card rule","aria-label":r,children:[He("div",{className:"row",children:[He("div",{className:"row wraps wide",children:[Y("h3",{children:r}),Y(ue,{tone:b,children:y}),
a&&He(ue,{tone:"warn",children:["snoozed until ",v.dayAndClock(a.until_utc)]})]}),Y(f,{tone:"quiet",icon:"snooze",label:"Snooze",onClick:()=>i("snooze")}),Y(f,{
tone:"quiet",icon:s?"pause":"play",label:s?"Pause":"Resume",onClick:N}),Y(f,{tone:"quiet",icon:"edit",label:"Edit",onClick:()=>i("edit")}),Y(f,{tone:"quiet",icon:"\
bin",label:"Delete",onClick:()=>i("delete")})]}),He("div",{children:[" ",Y("p",{children:Rt(e)}),Y("p",{className:"hint",children:Qa(e).filter(Boolean).join(" \xB7\
 ")}),h&&He("p",{className:"hint",title:Ie,children:["Latest score ",h]})]}),Y(yo,{rule:e}),k&&Y("p",{className:m==="disarmed"?"hint":"problem",children:Y(A,{text:k})}),
o&&Y(Xn,{strips:o,ruleId:n,onMoment:d}),c&&Y(Zn,{ruleId:n,moment:c,onClose:()=>d(void 0)},c.ms),l==="edit"&&Y(Mt,{rule:e,sources:t,onClose:g}),l==="snooze"&&Y(Lt,
{rule:e,isSnoozed:a!==void 0,onClose:g}),l==="delete"&&Y(Yn,{rule:e,onClose:g})]})}import{useRef as Ja,useState as ns}from"react";import{useState as Ya}from"react";import{jsx as We,jsxs as ts}from"react/jsx-runtime";function os({source:e,onClose:t}){let o=S("masks",{source:e.key},!0),[n,s]=Ya(),r=Ot(e.key),{run:a,busy:l,error:i}=T(
!0),c=()=>a(async d=>{let{boxes:u}=await d("masks",{source:e.key,boxes:n});return t(),{message:`${B(e.label)} has ${O(u.length,"drawn mask")} now.`}});return ts(
X,{title:`Privacy masks on ${B(e.label)}`,size:"medium",isDirty:n!==void 0,onClose:t,children:[o.data?We(Et,{kind:"mask",stills:r,open:e,boxes:n??o.data.boxes,onBoxes:s}):
We(z,{error:o.error}),We(w,{text:i}),ts("div",{className:"actions",children:[We("p",{className:"hint wide",children:"No model, photo or page sees behind a mask.\
 Photos already stored are masked too."}),We(f,{onClick:t,children:"Cancel"}),We(f,{tone:"primary",disabled:l||!n,onClick:c,children:"Save masks"})]})]})}import{Fragment as ei,jsx as $,jsxs as Oe}from"react/jsx-runtime";var Xa={online:["good","Live"],connecting:["idle","Connecting"],closed:["idle","Closed"],offline:[
"bad","Offline"],frozen:["warn","Frozen"],covered:["warn","Covered"]},Za="No rule needs this source now, so it is closed.",ss=e=>e.map(([t,o,n,s])=>`M${t} ${o}h${n}\
v${s}h${-n}z`).join(""),ja=({gate:e})=>Oe(ei,{children:[Oe("svg",{className:"gate",viewBox:"0 0 1 1",preserveAspectRatio:"none","aria-hidden":"true",children:[$(
"path",{className:"restless",d:ss(e.restless)}),$("path",{className:"changed",d:ss(e.changed)})]}),Oe("p",{className:"legend over",children:[$("span",{"data-key":"\
changed",children:"Changed"}),$("span",{"data-key":"restless",children:"Learned as restless"})]})]});function rs({source:e,rules:t,gapMs:o}){let n=Ja(null),[s,r]=ns(
!1),[a,l]=ns(!1),{offline:i}=ee(),c=!i&&!["closed","offline","connecting"].includes(e.state),d=xt(n,c&&!a?e.key:void 0,o,s),[u,m]=i?["idle","Unknown"]:Xa[e.state],
p=B(e.label),v=t.filter(({rule_id:k})=>e.rule_ids.includes(k));return Oe("section",{className:"card tile",ref:n,"aria-label":`Source ${p}`,children:[$("div",{className:"\
screen",children:d?.url?Oe(Nt,{url:d.url,alt:`Live view of ${p}`,children:[v.map(({rule_id:k,roi:b,enabled:y})=>b&&y&&$("span",{className:"watched",style:St(b)},
k)),s&&d.gate&&$(ja,{gate:d.gate})]}):$("div",{className:"blank",children:$("p",{children:$(A,{text:e.reason??(e.state==="closed"?Za:"Waiting for a picture\u2026")})})})}),
d&&e.reason&&$("p",{className:"problem",children:$(A,{text:e.reason})}),Oe("div",{className:"row",children:[$(ue,{tone:u,children:m}),Oe("p",{className:"wide cl\
ipped",title:e.label,children:[$("strong",{children:p})," ",$("span",{className:"hint",children:O(v.length,"rule")})]}),$(f,{tone:"quiet",icon:"gate",label:"Sho\
w what the gate sees","aria-pressed":s,onClick:()=>r(!s),children:$("span",{className:"optional",children:"Gate"})}),e.kind!=="node"&&$(f,{tone:"quiet",icon:"ma\
sk",label:"Draw privacy masks",onClick:()=>l(!0),children:$("span",{className:"optional",children:"Masks"})})]}),a&&$(os,{source:e,onClose:()=>l(!1)})]})}import{Fragment as ni,jsx as Z,jsxs as Re}from"react/jsx-runtime";var as=[[10,"10 min"],[60,"1 h"],[1440,"24 h"]],oi=e=>Math.min(200*e,1e3);function is({rules:e}){
let{params:t,setParams:o}=L(),n=as.find(([m])=>String(m)===t.minutes)?.[0],s=S("tiles"),{data:r,pointer:a,showNewer:l}=wt({limit:4,kind:"camera"}),i=S("strips",
{minutes:n}).data,[c,d]=ti(!1),u=s.data;return u?Re(ni,{children:[Z(Qn,{sources:u}),Re("div",{className:"stage",children:[Re("div",{className:"tiles",children:[
u.map(m=>Z(rs,{source:m,rules:e,gapMs:oi(u.length)},m.key)),u.length===0&&Z(Be,{title:"Nothing is being watched",children:"Say above what you want to know about\
, or pick a recipe. The live picture appears here."})]}),Re("section",{className:"latest","aria-label":"Latest events",...a,children:[Re("div",{className:"row t\
oolbar",children:[Z("h2",{className:"wide",children:"Latest events"}),l&&Z(f,{tone:"good",onClick:l,children:"Show newer"})]}),r?.events.map(m=>Z(De,{event:m},m.
event_id)),r?.total===0&&Z("p",{className:"hint",children:"None yet. Each alert arrives here with its photo."})]})]}),e.length>0&&Re("section",{className:"stack",
"aria-label":"Rules",children:[Re("div",{className:"row wraps",children:[Z("h2",{className:"wide",children:"Rules"}),Z(f,{icon:"snooze",onClick:()=>d(!0),children:"\
Snooze all"}),Z(Jn,{}),Z("div",{className:"segments",children:as.map(([m,p])=>Z(f,{tone:"quiet","aria-pressed":m===i?.minutes,onClick:()=>o({minutes:String(m)}),
children:p},m))})]}),e.map(m=>Z(es,{rule:m,sources:u,strips:i},m.rule_id))]}),c&&Z(Lt,{isSnoozed:e.some(({snoozed:m})=>m),onClose:()=>d(!1)})]}):Z(z,{error:s.error})}import{useContext as yi}from"react";import{jsx as ri}from"react/jsx-runtime";var si={ok:["good","OK"],warn:["warn","Review"],fail:["bad","Fix"]},It=({detail:e,fix:t})=>`${e} ${t}`.trim();function $t({
check:e}){let[t,o]=e.untried?["idle","Not tried"]:si[e.status];return ri(ue,{tone:t,children:o})}import{jsx as Pe,jsxs as qt}from"react/jsx-runtime";var Ft=({title:e,tools:t,children:o})=>qt("section",{className:"card padded stack","aria-label":e,children:[
qt("div",{className:"row wraps",children:[Pe("h2",{className:"wide",children:e}),t]}),Pe("ul",{className:"entries",children:o})]}),rt=e=>qt("li",{className:"row\
 wraps","aria-label":e.name,children:[qt("div",{className:"wide",children:[Pe("strong",{children:e.name}),Pe("p",{className:"hint",children:e.about}),e.check&&e.
check.status!=="ok"&&Pe("p",{className:"problem",children:Pe(A,{text:It(e.check)})})]}),e.check&&Pe($t,{check:e.check}),e.children]});import{createContext as ds,useContext as li,useState as ci}from"react";import{useState as ai}from"react";import{Fragment as ii,jsx as Ne,jsxs as at}from"react/jsx-runtime";function ls({topic:e,overview:t,onClose:o}){let{data:n,error:s}=S("to_paste",{setting:e.setting},
!0),[r,a]=ai(),l=n?.filter(({about:c})=>e.setting||c===e.about)??[],i=l.find(({label:c})=>c===r)??l[0];return at(X,{title:"What to paste",size:"medium",onClose:o,
children:[l.length>1&&i&&Ne(D,{label:"Kind",value:i.label,options:l.map(({label:c})=>[c,c]),onPick:a}),i?at("div",{className:"stack paste",children:[at("p",{children:[
"Put this in ",Ne("strong",{children:t.config_file}),", with your own values. Where the file has a line already, add only what stands under it. It applies withi\
n seconds."]}),Ne(ft,{text:i.config,label:"Copy the settings"}),i.variables&&at(ii,{children:[at("p",{children:["Put this in ",Ne("strong",{children:t.secrets_file}),
", with the secret after the sign.",t.is_hermes&&" Then restart Hermes."]}),Ne(ft,{text:i.variables,label:"Copy the secret's line"})]})]}):Ne(z,{error:s}),Ne("d\
iv",{className:"actions",children:Ne(f,{onClick:o,children:"Done"})})]})}import{jsx as cs}from"react/jsx-runtime";var di=ds(void 0),us=ds(null);function ui(e){return e.form==="setting"?{setting:e.name}:e.form==="device"?{setting:"def\
ault_source"}:{about:e.form}}function zt(e){let[t,o]=ci(),n=li(di),s={overview:e,onClose:()=>o(void 0)},r=t&&(n&&e.can_edit?cs(n,{wanted:t,...s}):cs(ls,{topic:ui(
t),...s}));return{open:o,dialog:r}}import{useEffect as pi,useState as So}from"react";import{jsx as ms,jsxs as mi}from"react/jsx-runtime";function ps({label:e,isStored:t,value:o,onValue:n}){let s=o==="";return mi("div",{className:"secret",children:[
ms(_,{label:e,type:"password",autoComplete:"new-password",placeholder:t?s?"To be removed":"Stored":void 0,value:o??"",onText:r=>n(r||void 0)}),t&&ms(f,{label:`${s?
"Keep":"Remove"} the stored ${e}`,onClick:()=>n(s?void 0:""),children:s?"Keep":"Remove"})]})}import{jsx as F,jsxs as it}from"react/jsx-runtime";var fi={true:"On",false:"Off","":"none"},No=e=>fi[e]??e;function hi({setting:e,value:t,onText:o}){let{label:n,
choices:s,locked:r,expected:a}=e;if(!s||r)return it("div",{className:"setting",children:[F(_,{label:n,value:t,placeholder:e.default,disabled:r!==null,onText:o}),
F("p",{className:"hint",children:r??(a.startsWith("text")?"":a.replace(/^./,i=>i.toUpperCase()))})]});let l=s.map(i=>[i,No(i)]);return F("div",{className:"setti\
ng",children:F(D,{label:n,value:t,options:[["",`Default (${No(e.default)})`],...l],onPick:o})})}var gi=({setting:e,onChange:t})=>it("div",{className:"row",children:[
it("div",{className:"wide",children:[e.label,F("p",{className:"hint",children:No(e.value||e.default)})]}),F(f,{tone:"quiet",icon:"edit",label:`Change ${e.label}`,
onClick:t})]});function fs({overview:e,onPaste:t,onUnsaved:o}){let{groups:n,can_edit:s}=e,{screen:r,params:a,go:l,setParams:i}=L(),[c,d]=So({}),[u,m]=So({}),{run:p,
busy:v,error:k}=T(!0),b=r!=="settings",[y,h]=So(a.group);!b&&y!==a.group&&h(a.group);let g=n.find(({title:C})=>C===y)??n[0],N=n.flatMap(({settings:C})=>C),E=N.filter(
({name:C,value:q})=>(c[C]??q)!==q),G=Object.entries(u).flatMap(([C,q])=>q===void 0?[]:[[C,q]]),M=E.length+G.length>0;yt(M),pi(()=>(o(M),()=>o(!1)),[M,o]);let he=C=>C.
replace(/\b[a-z]+(?:_[a-z]+)+\b|^[a-z]+(?= must)/g,q=>{let be=N.find(({name:x})=>x===q)?.label;return be?`\u201C${be}\u201D`:q});function ce(){d({}),m({})}function ct(C){
C.preventDefault(),p(async q=>{let be=E.map(({name:x})=>[x,c[x]]);return await q("save_settings",{values:Object.fromEntries(be),secrets:Object.fromEntries(G)}),
ce(),{message:"The settings are saved, and in use."}})}return it("form",{className:"card padded stack","aria-label":"Other settings",onSubmit:ct,children:[F("h2",
{children:"Other settings"}),F("div",{className:"segments",children:n.map(({title:C})=>F(f,{tone:"quiet","aria-pressed":C===g?.title,onClick:()=>i({group:C}),children:C},
C))}),F("div",{className:"form",children:g?.settings.map(C=>s?[F(hi,{setting:C,value:c[C.name]??C.value,onText:q=>d({...c,[C.name]:q})},C.name),...C.secrets.map(
({variable:q,label:be,stored:x})=>F(ps,{label:be,isStored:x,value:u[q],onValue:j=>m({...u,[q]:j})},q))]:F(gi,{setting:C,onChange:()=>t(C.name)},C.name))}),s&&it(
"div",{className:"actions",children:[F(w,{text:M&&k?he(k):null}),F("p",{className:"hint wide",children:E.length>0?`Not saved yet: ${E.map(({label:C})=>C).join("\
; ")}.`:"An empty field has its default."}),F(f,{disabled:!M,onClick:ce,children:"Undo"}),F(f,{type:"submit",tone:"primary",disabled:v||!M,children:"Save settin\
gs"})]}),M&&b&&F(io,{onKeep:()=>l({screen:"settings",params:{group:y}}),onDiscard:ce})]})}import{Fragment as Ht,jsx as W,jsxs as Ae}from"react/jsx-runtime";function hs({overview:e,checks:t,judge:o,onUnsaved:n}){let{cameras:s,models:r,channels:a,channel_forms:l,
default_source:i,can_edit:c}=e,{open:d,dialog:u}=zt(e),{run:m,busy:p}=T(),v=yi(us),k=y=>t.find(h=>h.id===y),b=y=>m(async h=>{let g=await h("test_channel",{name:y});
if(g.status!=="ok")throw new Error(It(g));return{message:`A test was sent to ${y}.`}});return Ae(Ht,{children:[!c&&Ae("p",{className:"hint",children:["Here the \
settings are only shown, since no address or secret may be entered. Each button shows what to paste into ",e.config_file,"."]}),Ae(Ft,{title:"Cameras and pages",
tools:Ae(Ht,{children:[W(f,{onClick:()=>d({form:"camera"}),children:"Add a camera"}),W(f,{onClick:()=>d({form:"page"}),children:"Add a web page"}),W(f,{onClick:()=>d(
{form:"device"}),children:"Use a webcam or screen"})]}),children:[s.map(y=>{let{label:h,name:g,address:N,sub_address:E,kind:G}=y;return W(rt,{name:g,about:[N,E&&
"with a sub-stream",h===i&&"the default"].filter(Boolean).join(" \xB7 "),check:k(h),children:c&&Ae(Ht,{children:[W(f,{onClick:()=>d({form:G==="page"?G:"camera",
camera:y}),children:"Test or change"}),W(f,{tone:"quiet",icon:"bin",label:`Remove ${g}`,onClick:()=>d({form:"remove",camera:y,name:g})})]})},h)}),!s.some(({label:y})=>y===
i)&&W(rt,{name:i??"This computer's first webcam",about:"The default, for rules that name no source"})]}),W(Ft,{title:"Model",children:r.map(y=>{let h=y.role==="\
first";return W(rt,{name:h?"Vision model":"Fallback",about:ut(y)||(h?o??"The embedded model":"None. It would judge while the first fails."),check:k(h?"model":"f\
allback"),children:(c||h)&&W(f,{onClick:()=>d({form:"model",model:y}),children:c?"Test or change":"Change"})},y.role)})}),Ae(Ft,{title:"Notifications",tools:W(f,
{onClick:()=>d({form:"channel"}),children:"Add a channel"}),children:[a.map(y=>{let{name:h,form:g}=y,N=l.find(E=>E.name===g)?.label??"Only the config file can c\
hange this one.";return W(rt,{name:h,about:N,check:k(`channel:${h}`),children:c&&Ae(Ht,{children:[W(f,{disabled:p,onClick:()=>b(h),children:"Send a test"}),g&&W(
f,{tone:"quiet",icon:"edit",label:`Change ${h}`,onClick:()=>d({form:"channel",channel:y})}),W(f,{tone:"quiet",icon:"bin",label:`Remove ${h}`,onClick:()=>d({form:"\
remove",name:h})})]})},h)}),a.length===0&&W("li",{className:"hint",children:"None yet. Add one to get alerts on your phone."})]}),v,W(fs,{overview:e,onUnsaved:n,
onPaste:y=>d({form:"setting",name:y})}),u]})}import{jsx as re,jsxs as lt}from"react/jsx-runtime";var Wt=e=>lt("li",{className:"stack","aria-label":e.title,children:[lt("div",{className:"row",children:[re("\
span",{className:"step","data-tone":e.isDone?"good":void 0,role:"img","aria-label":e.isDone?"Done":"To do",children:e.isDone?re(de,{name:"tick"}):e.number}),re(
"h3",{children:e.title})]}),re("p",{className:"hint wide",children:e.text}),re("div",{className:"row wraps",children:e.children})]});function gs({overview:e,judge:t}){
let{open:o,dialog:n}=zt(e),{cameras:s,channels:r,default_source:a,models:l,is_hermes:i}=e,[c]=l,d=s.length>0?s.map(({name:p})=>p).join(", "):B(a??""),u=r.map(({
name:p})=>p).join(", "),m=i?`${t??"Hermes' model"} judges.`:"The embedded model judges, free and on this computer.";return lt("section",{className:"card padded \
stack","aria-label":"Get started",children:[re("h2",{children:"Get your first alert"}),lt("ol",{className:"steps",children:[lt(Wt,{number:1,title:"Camera",isDone:d!==
"",text:d?`You have ${d}.`:"See its picture, and mask what is private.",children:[re(f,{tone:d?void 0:"primary",onClick:()=>o({form:"camera"}),children:"Add a c\
amera"}),re(f,{onClick:()=>o({form:"device"}),children:"Use a webcam"})]}),re(Wt,{number:2,title:"Model",isDone:c.model!=="none",text:ut(c)||m,children:re(f,{onClick:()=>o(
{form:"model",model:c}),children:"Choose a model"})}),re(Wt,{number:3,title:"Phone",isDone:u!=="",text:u?`Alerts go to ${u}.`:"Get alerts through ntfy, Telegram\
, Discord or Slack.",children:re(f,{tone:d&&!u?"primary":void 0,onClick:()=>o({form:"channel"}),children:"Add a channel"})}),re(Wt,{number:4,title:"First rule",
isDone:!1,text:"Say below what you want to know about, and press Watch. No model sees a picture before that."})]}),n]})}import{Fragment as bi,jsx as Ve,jsxs as ki}from"react/jsx-runtime";function vi({rules:e,until_utc:t}){let o=`until ${I().dayAndClock(t)}${e>1?" at the latest":""}`;
return Ve(w,{tone:"warn",text:`${O(e,"rule")} ${e>1?"are":"is"} snoozed ${o}.`})}var ys=({status:{delivery:e,model:t,budget:o,warnings:n,snoozed:s}})=>ki(bi,{children:[
Ve(w,{tone:"warn",title:"Alerts are not getting through.",text:e.reason}),Ve(w,{title:"The model is in trouble.",text:t.trouble}),Ve(w,{tone:"warn",title:o.paused?
"The budget holds up looks.":"Looks are rationed.",text:o.paused||o.rationed?o.text:null}),s&&Ve(vi,{...s}),Ve(w,{tone:"warn",title:"Check the settings.",text:n.
join(" ")})]});import{Fragment as _i,jsx as le,jsxs as Vt}from"react/jsx-runtime";var vs=["fail","warn","ok"],wi=/^(model|fallback|settings|budget|(stream|page|channel|route):.*)$/;
function bs({report:e,error:t,probe:o}){let{run:n,busy:s}=T(),{go:r}=L();if(!e)return le(z,{error:t});let{ready:a,failed:l,to_fix:i,checks:c}=e,d=c.some(({id:p})=>p.
startsWith("channel:")),u=c.filter(p=>p.untried).length,m=[i>0&&`${O(i,"item")} to review`,u>0&&`${u} not tried`].filter(Boolean);return Vt(_i,{children:[Vt("di\
v",{className:"row wraps",children:[le("h2",{className:"wide",children:a?`Ready to watch${m.length>0?`, with ${m.join(" and ")}`:""}`:`${O(l,"thing")} to fix`}),
le(f,{disabled:s,onClick:()=>n(async p=>{await o(p,d)}),children:s?"Checking\u2026":`Try the devices${d?", and send a test":""}`})]}),le(w,{title:"This list may\
 be out of date.",text:t}),le("ul",{className:"card checks",children:c.toSorted((p,v)=>vs.indexOf(p.status)-vs.indexOf(v.status)).map(p=>Vt("li",{children:[le($t,
{check:p}),le("strong",{children:p.title}),Vt("div",{children:[le("p",{className:"hint",children:le(A,{text:p.detail})}),le("p",{children:le(A,{text:p.fix})}),p.
status!=="ok"&&wi.test(p.id)&&le(f,{onClick:()=>r({screen:"settings"}),children:"Open the settings"})]})]},p.id))})]})}import{useState as Si}from"react";function ks(e,t,o){let n=JSON.stringify([e&&[e.model,e.delivery,e.storage,e.warnings,e.budget.paused],e?.sources.map(({key:i,state:c,reason:d})=>[i,c,d]),t?.map(
({rule_id:i,enabled:c,last_error:d})=>[i,c,d!==void 0]),o&&Math.floor(Date.now()/6e4)]),{data:s,error:r}=S("setup_check",{probe:!1},n),[a,l]=Si();return{report:a&&
a.over===s?a.report:s,error:r,async probe(i,c){l({over:s,report:await i("setup_check",{probe:!0,test_delivery:c})})}}}import{Fragment as Ti,jsx as V,jsxs as Ge}from"react/jsx-runtime";var ws=["Live","Events","Ask","Budget","Settings","Setup"];function _s({tools:e}){let t=L(),[o,
n]=xi(!1),s=ws.find(k=>k.toLowerCase()===t.screen)??"Live",r=o?"Settings":s,{offline:a}=ee(),{data:l,error:i}=S("status"),c=S("rules").data?.rules,d=ks(l,c,r===
"Setup"||r==="Settings"),{data:u,error:m}=S("settings",{},!0),p=d.report?.to_fix??0,v=Ni(()=>to(l?.time_zone),[l?.time_zone]);return Ge(oo.Provider,{value:v,children:[
Ge("div",{className:"top",children:[Ge("h1",{children:[V(de,{name:"eye"})," Sentinel"]}),V("nav",{"aria-label":"Sentinel",children:ws.map(k=>Ge("button",{type:"\
button","aria-current":k===r&&"page",onClick:()=>t.go({screen:k.toLowerCase()}),children:[k,k==="Setup"&&p>0&&V("span",{className:"count","data-tone":d.report?.
ready?"warn":"bad",children:p})]},k))}),l&&!a&&V(Ze,{label:"calls in 24 h",used:l.budget.day_used,cap:l.budget.day_cap,isHeld:l.budget.paused||l.budget.rationed}),
e]}),V(w,{title:"Not connected.",text:a}),l&&!a&&V(ys,{status:l}),V(pt,{children:l&&c?Ge(Ti,{children:[r==="Live"&&c.length===0&&u&&V(gs,{overview:u,judge:l.model.
name}),r==="Live"&&V(is,{rules:c}),r==="Events"&&V(bn,{}),r==="Ask"&&V(Zo,{}),r==="Budget"&&V(Qo,{status:l}),r==="Settings"&&(u?V(hs,{overview:u,checks:d.report?.
checks??[],judge:l.model.name,onUnsaved:n}):V(z,{error:m})),r==="Setup"&&V(bs,{...d}),t.event!==void 0&&V(rn,{id:t.event,onClose:t.closeEvent},t.event)]}):!a&&V(
z,{error:i})},r),v.foreignZone&&Ge("p",{className:"hint",children:["All times are those of ",v.foreignZone,", which Sentinel is set to."]})]})}import{jsx as Gt,jsxs as Oi}from"react/jsx-runtime";function Ns({call:e,theme:t,tools:o}){let n=Mo(e),[s,r]=Ei(),a=Ss((c,d=!1)=>r({message:c,isFailure:d}),[]),l=Ci(
()=>({call:e,...n,say:a}),[e,n,a]),i=Ss(()=>r(void 0),[]);return Gt(Xt.Provider,{value:l,children:Oi("div",{className:"sv","data-theme":t,children:[Gt("div",{className:"\
sheet",children:Gt(_s,{tools:o})}),Gt(Vo,{said:s,onDone:i})]})})}import{jsx as xs,jsxs as Di}from"react/jsx-runtime";var Bi=1e3;function Mi(e){let t=new OffscreenCanvas(1,1).getContext("2d");if(!t)return"dark";t.fillStyle=e,t.
fillRect(0,0,1,1);let[o=0,n=0,s=0]=t.getImageData(0,0,1,1).data;return o+n+s>384?"dark":"light"}function Ts({call:e}){let t=Pi(null),[o,n]=Ai();return Ri(()=>{let s="",
r=()=>{let l=t.current?getComputedStyle(t.current).color:s;l!==s&&n(Mi(l)),s=l};r();let a=setInterval(r,Bi);return()=>clearInterval(a)},[]),Di("div",{ref:t,className:"\
sv-embedded",children:[xs("style",{children:'.sv-page body{--least-height: 100dvh;margin:0}.sv-embedded{--host-chrome: 100px;border-radius:14px;width:100%;heigh\
t:100%;min-height:0;overflow:auto}.sv{--ground: light-dark(#f3f5f7, #0c1014);--surface: light-dark(#fff, #151b21);--sunken: light-dark(#eaeef1, #1f272f);--line:\
 light-dark(#dbe1e6, #29333d);--text: light-dark(#16202a, #e7edf2);--soft: light-dark(#525f6c, #9caab7);--good: light-dark(#096a60, #3fd6bd);--warn: light-dark(\
#855000, #f5b94d);--bad: light-dark(#b32521, #ff8a80);--info: light-dark(#1f56b8, #8ab4ff);--on-tone: light-dark(#fff, #07130f);--tone: var(--soft);--target: 36\
px;--above-gallery: calc(256px + var(--host-chrome, 0px));min-height:var(--least-height, 100%);color-scheme:light dark;container:pane / inline-size;background:v\
ar(--ground);color:var(--text);font:14px/1.45 Inter,system-ui,Segoe UI,sans-serif;letter-spacing:normal;text-transform:none;overflow-wrap:anywhere;&[data-theme=\
light]{color-scheme:light}&[data-theme=dark]{color-scheme:dark}*{box-sizing:border-box}:where(h1,h2,h3,p,ol,ul){margin:0;padding:0;list-style:none}:where(h1,h2,\
h3,button,input,select){font:inherit;color:inherit}:where(button){padding:0;border:0;background:none;cursor:pointer}:where(h2,h3,strong){font-weight:600}:where(\
h2){font-size:16px}:focus-visible{outline:2px solid var(--info);outline-offset:2px}[data-tone=good],[data-tone=primary]{--tone: var(--good)}[data-tone=warn]{--t\
one: var(--warn)}[data-tone=bad],[data-tone=danger]{--tone: var(--bad)}[data-tone=info]{--tone: var(--info)}.stack{display:flex;flex-direction:column;gap:12px;m\
in-width:0}.row{display:flex;align-items:center;gap:8px;min-width:0}.wraps{flex-wrap:wrap}.wide{flex:1;min-width:0}.wraps>.wide{min-width:9em}.clipped{overflow:\
hidden;text-overflow:ellipsis;white-space:nowrap}.hint{color:var(--soft);font-size:13px}.lead{font-size:17px;font-weight:500}.problem{color:var(--warn);font-siz\
e:13px}.card{min-width:0;border:1px solid var(--line);border-radius:14px;background:var(--surface)}.padded{padding:16px}.icon{flex:none;width:17px;height:17px;f\
ill:none;stroke:currentColor;stroke-width:1.9;stroke-linecap:round;stroke-linejoin:round}}.sv{.btn{display:inline-flex;flex:none;align-items:center;justify-cont\
ent:center;gap:6px;height:var(--target);padding:0 13px;border:1px solid var(--line);border-radius:9px;background:var(--surface);font-weight:500;white-space:nowr\
ap;&:hover{background:var(--sunken)}&:disabled{opacity:.5;cursor:default}&[data-tone=quiet]{height:calc(var(--target) - 4px);padding:0 8px;border-color:transpar\
ent;color:var(--soft)}&[data-tone=quiet]:not(:hover,[aria-pressed=true]){background:none}&[data-tone=quiet][aria-pressed=true]{background:var(--sunken);color:va\
r(--good)}&[data-tone=good],&[data-tone=warn],&[data-tone=bad]{color:var(--tone)}&[data-tone=primary],&[data-tone=danger],&[aria-pressed=true]:not([data-tone=qu\
iet]){border-color:transparent;background:var(--tone);color:var(--on-tone)}}.segments{display:flex;flex-wrap:wrap;gap:2px;width:fit-content;padding:2px;border:1\
px solid var(--line);border-radius:11px;background:var(--surface)}.field{display:flex;flex:1;flex-direction:column;gap:4px;min-width:0;&:has([type=time]){min-wi\
dth:128px}label{color:var(--soft);font-size:12px;font-weight:500}input,select{width:100%;height:var(--target);padding:0 10px;border:1px solid var(--line);border\
-radius:9px;background:var(--ground);text-overflow:ellipsis}select{padding-right:26px;background-image:conic-gradient(from -45deg at 50% 100%,var(--soft) 90deg,\
transparent 0);background-position:right 10px center;background-size:10px 5px;background-repeat:no-repeat;appearance:none}::placeholder{color:var(--soft);opacit\
y:.8}}.fields{display:flex;flex-wrap:wrap;align-items:end;gap:10px}.tickbox{display:flex;align-items:center;gap:8px;input{flex:none;width:16px;height:16px;margi\
n:0;accent-color:var(--good)}}.badge{display:inline-flex;flex:none;align-items:center;gap:6px;padding:2px 9px;border-radius:99px;background:color-mix(in srgb,va\
r(--tone) 12%,var(--surface));color:var(--tone);font-size:12px;font-weight:600;white-space:nowrap;&:before{width:6px;height:6px;border-radius:50%;background:cur\
rentColor;content:""}}.copyable{display:inline-flex;align-items:center;max-width:100%;padding-left:7px;border-radius:7px;background:var(--sunken);code{padding:0\
;background:none;color:var(--text);font:12.5px/1.5 ui-monospace,monospace;white-space:pre-wrap}.btn{height:24px}}}.sv summary{margin-bottom:8px;cursor:pointer}.\
sv{.sheet{display:flex;flex-direction:column;gap:16px;max-width:1360px;margin:0 auto;padding:14px 24px 24px}.top{display:flex;align-items:center;gap:8px 22px;h1\
{display:flex;align-items:center;gap:9px;font-size:18px;font-weight:650;letter-spacing:-.02em;white-space:nowrap}nav{display:flex;flex:1;gap:2px}nav button{padd\
ing:7px 14px;border-radius:9px;color:var(--soft);font-weight:500;white-space:nowrap}nav button:hover{color:var(--text)}nav [aria-current=page]{background:var(--\
surface);box-shadow:0 0 0 1px var(--line);color:var(--text)}.meter{font-size:12px;white-space:nowrap}}.count{margin-left:6px;padding:1px 6px;border-radius:99px;\
background:var(--tone);color:var(--on-tone);font-size:11px;font-weight:700}.notice{display:flex;gap:10px;padding:11px 14px;border:1px solid color-mix(in srgb,va\
r(--tone) 35%,var(--surface));border-radius:12px;background:color-mix(in srgb,var(--tone) 8%,var(--surface));>.icon{margin-top:2px;color:var(--tone)}}.empty{dis\
play:grid;place-content:center;justify-items:center;gap:6px;min-height:320px;padding:24px;border:1px dashed var(--line);border-radius:14px;text-align:center;.ic\
on{width:44px;height:44px;color:var(--good);stroke-width:1.3}strong{font-size:16px}p{max-width:42ch;color:var(--soft)}}.skeleton{min-height:72px;border-radius:1\
4px;background:var(--sunken)}.toast{position:fixed;inset:auto auto 20px 50%;width:max-content;max-width:min(560px,92vw);padding:11px 16px;overflow:visible;borde\
r:0;border-left:4px solid var(--tone);border-radius:10px;background:var(--surface);box-shadow:0 0 0 1px var(--line),0 10px 34px #0004;color:inherit;translate:-5\
0%;pointer-events:none}dialog{width:1120px;max-width:calc(100vw - 24px);max-height:calc(100dvh - 24px);margin:auto;--foot: 20px;padding:16px 20px var(--foot);sc\
roll-padding-bottom:90px;border:1px solid var(--line);border-radius:18px;background:var(--surface);box-shadow:0 24px 80px #0006;color:inherit;&[open]{display:gr\
id;grid-template-columns:minmax(0,1fr);gap:14px}&[data-size=medium]{width:880px}&[data-size=small]{width:460px}&::backdrop{background:#05080bb8}}.heading{displa\
y:flex;align-items:center;justify-content:space-between;gap:12px}.split{display:grid;grid-template-columns:minmax(0,8fr) minmax(0,5fr);gap:22px}.actions{display\
:flex;flex-wrap:wrap;align-items:center;justify-content:end;gap:8px;padding-top:14px;border-top:1px solid var(--line)}.actions>.notice{flex:100%}.pinned{positio\
n:sticky;bottom:calc(-1 * var(--foot));margin-bottom:calc(-1 * var(--foot));padding-bottom:14px;background:var(--surface)}.actions>.wide{min-width:16em}}.sv .to\
p h1 .icon{width:30px;height:30px;padding:5px;border-radius:9px;background:var(--good);color:var(--on-tone)}.sv{.screen{display:grid;place-items:center;overflow\
:hidden;border-radius:11px;background:#07090c;color:#b5c0ca}.blank{display:grid;place-content:center;justify-items:center;gap:12px;width:100%;min-height:min-con\
tent;aspect-ratio:16 / 9;padding:24px;text-align:center}.blank .btn{color:var(--text)}.picture{position:relative;width:min(100%,72dvh * var(--shape, 1.778))}.pi\
cture>img{display:block;width:100%;user-select:none}.gate,.canvas{position:absolute;inset:0;width:100%;height:100%}.gate .restless{fill:#a78bfa70}.gate .changed\
{fill:#ff9f432e;stroke:#ff9f43;stroke-width:2px;vector-effect:non-scaling-stroke}.watched{position:absolute;border:2px dashed #3fd6bd;border-radius:4px;box-shad\
ow:0 0 0 1px #0005}.canvas{overflow:hidden;cursor:crosshair;touch-action:none;button{position:absolute;border:2px solid #3fd6bd;cursor:move}.region{box-shadow:0\
 0 0 200vmax #0007}.mask{border-color:#fff;background:repeating-linear-gradient(45deg,#000d 0 8px,#333d 8px 16px)}span{position:absolute;right:-9px;bottom:-9px;\
width:18px;height:18px;border:2px solid #07090c;border-radius:50%;background:#fff;cursor:nwse-resize}}.photo{position:relative;display:grid;flex:none;place-item\
s:center;aspect-ratio:16 / 9;overflow:hidden;border-radius:9px;background:var(--sunken);color:var(--soft);font-size:12px;img,video{position:absolute;inset:0;wid\
th:100%;height:100%;object-fit:contain}}.phases{display:grid;grid-auto-columns:1fr;grid-auto-flow:column;gap:10px;button{display:grid;gap:5px;color:var(--soft);\
font-size:13px;font-weight:500}[aria-pressed=true]{color:var(--good)}[aria-pressed=true] .photo{box-shadow:0 0 0 2px var(--surface),0 0 0 4px var(--good)}}}.sv \
.photo.state{padding:16px;overflow-wrap:anywhere;text-align:center}.sv{.composer,.filters{display:flex;align-items:end;gap:10px;padding:12px 14px 14px}.composer\
>:first-child,.filters>:first-child{flex:2.4}.filters{flex-wrap:wrap}.filters>.field{min-width:138px}.toolbar{min-height:var(--target)}.read-back{gap:6px;paddin\
g:12px 14px;border-radius:11px;background:var(--ground)}.stage{display:grid;grid-template-columns:minmax(0,1fr) 420px;align-items:start;gap:18px}.tiles{display:\
grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,340px),1fr));align-items:start;gap:14px}.tile{overflow:hidden;>.screen{border-radius:0}>.row,>.proble\
m{padding:8px 8px 8px 12px}}.rule{display:flex;flex-direction:column;gap:10px;padding:14px 16px 10px}.rule h3{font-size:15px}.verdict{display:flex;align-items:c\
enter;gap:12px;padding:8px 10px;border-radius:11px;background:var(--ground);font-size:13px;.photo{width:104px}}.decisions{font-size:13px;summary{color:var(--sof\
t);cursor:pointer}li{display:flex;gap:12px;padding:2px 0}time{flex:none;color:var(--soft);font-variant-numeric:tabular-nums}}.event{position:relative;overflow:h\
idden;&:hover{border-color:var(--soft)}.photo{border-radius:0}.photo img{object-fit:cover}.words{display:flex;flex-direction:column;justify-content:center;min-w\
idth:0;height:128px;padding:0 10px 0 12px}.opener{font-weight:600;text-align:left}.opener:after{position:absolute;inset:0;content:""}.row{gap:5px;margin-top:6px\
}.btn{position:relative;flex:auto;padding:0 6px;font-size:13px}.tags{position:absolute;top:8px;left:8px;padding:2px 8px;border-radius:99px;background:#07090c;co\
lor:#e7edf2;font-size:12px}.opener[aria-pressed]:before{position:absolute;top:8px;right:8px;width:26px;border:2px solid #fff;border-radius:50%;background:#07090\
c80;color:transparent;line-height:26px;text-align:center;content:"\\2713" / ""}.opener[aria-pressed=true]:before{background:var(--good);color:var(--on-tone)}.ope\
ner[aria-pressed=true]:after{border:3px solid var(--good);border-radius:13px}}.latest{display:flex;flex-direction:column;gap:10px;min-width:0;.event{display:gri\
d;grid-template-columns:164px minmax(0,1fr)}.event>.photo{aspect-ratio:auto}.event>.photo img{object-fit:contain}}.scroller{height:max(380px,100dvh - var(--abov\
e-gallery));overflow:hidden auto;overflow-anchor:none;scrollbar-gutter:stable;scrollbar-width:thin}.gallery{display:grid;align-content:start}.examples{display:f\
lex;flex-wrap:wrap;gap:6px}.answered{display:grid;gap:14px}.answer{display:flex;flex-wrap:wrap;align-items:start;gap:18px;padding:16px;>*{flex:1 1 320px;min-wid\
th:0}>div{display:grid;gap:8px;overflow-wrap:anywhere}h2{color:var(--text);font-size:18px}ul{display:grid;gap:6px;padding:10px 12px;border-radius:11px;backgroun\
d:var(--ground);font-size:13px}}.cited{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,230px),1fr));gap:14px}.stats{display:grid;grid-templa\
te-columns:repeat(auto-fit,minmax(220px,1fr));gap:14px;.card{display:grid;align-content:start;gap:8px;padding:14px 16px}strong{font-size:28px;letter-spacing:-.0\
2em}}.checks li{display:grid;grid-template-columns:84px 170px minmax(0,1fr);align-items:baseline;justify-items:start;gap:4px 12px;padding:12px 16px;+li{border-t\
op:1px solid var(--line)}}}.sv{.form{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,290px),1fr));align-items:start;gap:14px 20px}.setting{d\
isplay:grid;gap:4px;.hint{font-size:12px}input:disabled{border-style:dashed;color:var(--soft)}}.secret{display:flex;align-items:end;gap:8px}.entries>li{padding:\
12px 0;border-top:1px solid var(--line);overflow-wrap:anywhere;&:last-child{padding-bottom:0}>.wide{min-width:min(100%,18em)}}.steps{display:grid;grid-template-\
columns:repeat(auto-fit,minmax(min(100%,250px),1fr));gap:18px 24px;overflow-wrap:anywhere}.step{display:grid;place-items:center;width:26px;height:26px;border-ra\
dius:50%;background:var(--sunken);font-weight:600;&[data-tone]{background:var(--tone);color:var(--on-tone)}}.camera{display:grid;grid-template-columns:minmax(0,\
4fr) minmax(0,7fr);align-items:start;gap:22px;.stack>.field{flex:none}}.found{gap:6px}.paste{overflow-wrap:anywhere;.copyable{align-items:start;justify-content:\
space-between;padding:10px 12px}}.invitation code{display:-webkit-box;overflow:hidden;word-break:break-all;-webkit-box-orient:vertical;-webkit-line-clamp:4}.che\
cks .btn:not(.copyable *){margin-top:6px}}.sv{.sheet.lone{max-width:460px;overflow-wrap:anywhere}.lone a.btn{color:inherit;text-decoration:none}.pairing{overflo\
w-wrap:anywhere}.qr{width:240px;margin-inline:auto;border-radius:10px;background:#fff;fill:#000;shape-rendering:crispedges}.entries .notice{flex-basis:100%}.len\
gths{display:grid;grid-template-columns:1fr 1fr;gap:8px}}.sv{[data-key=watching],[data-key=saved_by_gate]{--key: color-mix(in srgb, var(--good) 42%, var(--surfa\
ce))}[data-key=resting]{--key: color-mix(in srgb, var(--soft) 42%, var(--surface))}[data-key=blind]{--key: repeating-linear-gradient(135deg, #e9a52f 0 3px, #e9a\
52f70 3px 6px)}[data-key=look],[data-key=calls]{--key: var(--good)}[data-key=alert]{--key: light-dark(#dc3a34, #ff6b61)}[data-key=cursor]{--key: var(--text)}[da\
ta-key=saved_by_memory]{--key: light-dark(#6f9cf0, #8ab4ff)}[data-key=changed]{--key: #ff9f43}[data-key=restless]{--key: #a78bfa}.legend{display:flex;flex-wrap:\
wrap;gap:2px 14px;margin-right:8px;color:var(--soft);font-size:12px;span:before{display:inline-block;width:9px;height:9px;margin-right:6px;border-radius:3px;bac\
kground:var(--key);content:""}&.over{position:absolute;bottom:10px;left:10px;padding:4px 10px;border-radius:8px;background:#07090c;color:#e7edf2}}.strip{positio\
n:relative;height:26px;overflow:hidden;border-radius:7px;background:var(--sunken);cursor:pointer;i,b{position:absolute;top:0;bottom:0;background:var(--key)}b{wi\
dth:2px;translate:-100%}[data-key=look]{top:55%}[data-key=alert]{z-index:1;width:4px}}.axis{display:flex;justify-content:space-between;margin-top:4px;color:var(\
--soft);font-size:11.5px}.meter{div{height:5px;margin-top:4px;overflow:hidden;border-radius:9px;background:var(--line)}i{display:block;height:100%;background:va\
r(--tone)}}.plot{position:relative;display:flex;gap:.7%;height:170px;margin-bottom:20px;border-bottom:1px solid var(--line);color:var(--soft);font-size:11.5px;p\
{position:absolute;right:0;left:0;border-bottom:1px dashed var(--soft)}div{position:relative;display:flex;flex:1;flex-direction:column-reverse}i{background:var(\
--key)}i:last-of-type{border-radius:3px 3px 0 0}span{position:absolute;top:calc(100% + 5px);white-space:nowrap}}}@container pane (width < 960px){.sv{.stage,.cam\
era,.split{grid-template-columns:minmax(0,1fr)}.composer,.filters{flex-wrap:wrap}.composer>:first-child,.filters>:first-child{flex:100%}}}@container pane (width\
 < 680px){.sv{.sheet{--target: 44px;padding:12px}.sheet :is(.btn,.tickbox,summary,nav button):not(.copyable *){min-width:44px;min-height:44px}summary{align-cont\
ent:center}.strip{height:44px}.field :is(input,select){font-size:16px}.top{flex-wrap:wrap;column-gap:10px}.top h1{flex:1}.top nav{flex:100%;flex-wrap:wrap;order\
:1}.top nav button{flex:auto;padding-inline:3px;font-size:13px}.composer>:is(.field,.btn):not(:first-child){flex:40%}.optional,.plot div:nth-of-type(8n+5) span{\
display:none}.rule{padding-inline:12px}.rule>.row{gap:0}.stats{grid-template-columns:1fr 1fr;gap:10px}.stats strong{display:block}.legend{column-gap:9px;margin-\
right:0}.latest .event{grid-template-columns:120px minmax(0,1fr)}.checks li{grid-template-columns:auto minmax(0,1fr)}.checks li>div{grid-column:1 / -1}dialog .w\
raps>.wide{flex-basis:100%}.toast{top:12px;bottom:auto}dialog{--foot: 14px;padding:12px 14px var(--foot)}}}'}),xs(Ns,{call:e,theme:o})]})}import{jsx as To}from"react/jsx-runtime";var xo="/sentinel",Fi=18e4,kh={id:"sentinel-vision",name:"Sentinel",register(e){let t=Ao((n,s)=>e.rest(n,{method:"POST",
body:s,timeoutMs:Fi})),o=Po();e.register({id:"page",area:Ii,title:"Sentinel",data:{path:xo},render:()=>To(Qe.Provider,{value:o,children:To(Ts,{call:t})})}),e.register(
{id:"nav",area:$i,data:{path:xo,label:"Sentinel",codicon:"eye"}}),e.register({id:"chip",area:qi.right,render:()=>To($o,{call:t,onOpen:()=>Li.navigate(xo)})})}};export{kh as default};
